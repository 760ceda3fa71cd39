#include "files/uri.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdint>

namespace auteur {
namespace {

constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string uri_of(const std::filesystem::path& path) {
  std::string uri;
  for (const char letter : path.generic_string()) {
    const bool plain = std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
                       std::string_view("/-._~").find(letter) != std::string_view::npos;
    uri += plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return uri;
}

std::optional<std::filesystem::path> path_of_uri(std::string_view uri) {
  if (uri.find(':') < uri.find('/') || uri.starts_with("//")) return std::nullopt;
  std::string path;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    std::uint8_t byte = 0;
    const bool escaped = uri[at] == '%' && at + 2 < uri.size() &&
                         std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16).ptr == &uri[at + 1] + 2;
    path += escaped ? static_cast<char>(byte) : uri[at];
    if (escaped) at += 2;
  }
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
