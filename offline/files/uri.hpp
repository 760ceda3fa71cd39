// Paths and bytes as the URIs of RFC 3986 and RFC 2397.
#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace auteur {

/// Percent-encoded. An absolute path becomes a `file://` URI, and a relative one stays relative.
std::string uri_of(const std::filesystem::path& path);

/// Nothing for a URI with a scheme or a host.
std::optional<std::filesystem::path> path_of_uri(std::string_view uri);

std::string data_uri(std::string_view bytes);
/// Empty unless it is a data URI in base64.
std::string bytes_in_uri(std::string_view uri);

}  // namespace auteur
