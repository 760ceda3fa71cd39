#include "files/uri.hpp"

#include <glib.h>
#include <uriparser/Uri.h>

namespace auteur {

std::string uri_of(const std::filesystem::path& path) {
  const std::string name = path.generic_string();
  std::string uri(sizeof "file://" + 3 * name.size(), '\0');
  uriUnixFilenameToUriStringA(name.c_str(), uri.data());
  return uri.substr(0, uri.find('\0'));
}

std::optional<std::filesystem::path> path_of_uri(std::string_view uri) {
  // Exporters leave spaces and backslashes unescaped, so the text is not held to the grammar of a URI.
  if (uri.find(':') < uri.find('/') || uri.starts_with("//")) return std::nullopt;
  std::string path(uri);
  path.resize(uriUnescapeInPlaceA(path.data()) - path.data());
  return path;
}

std::string data_uri(std::string_view bytes) {
  char* const encoded = g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size());
  std::string uri = std::string("data:application/octet-stream;base64,") + encoded;
  g_free(encoded);
  return uri;
}

std::string bytes_in_uri(std::string_view uri) {
  const std::size_t mark = uri.starts_with("data:") ? uri.find(";base64,") : std::string_view::npos;
  std::string bytes(mark == std::string_view::npos ? "" : uri.substr(uri.find(',', mark) + 1));
  gsize length = 0;
  if (bytes.size() > 1) g_base64_decode_inplace(bytes.append((4 - bytes.size() % 4) % 4, '=').data(), &length);
  return bytes.erase(length);
}

}  // namespace auteur
