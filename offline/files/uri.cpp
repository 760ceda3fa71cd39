#include "files/uri.hpp"

#include <uriparser/Uri.h>

#include <cstdint>

namespace auteur {
namespace {

constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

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
  std::string uri = "data:application/octet-stream;base64,";
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) uri += i <= group.size() ? base64[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return uri;
}

}  // namespace auteur
