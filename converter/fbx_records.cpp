#include "fbx_records.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>

namespace auteur {
namespace {

constexpr std::size_t version_at = 23;
constexpr std::uint32_t first_wide_version = 7500;  // From this one on, a record's sizes have 64 bits.
constexpr std::size_t best_zlib_ratio = 1032;
constexpr int deepest_record = 32;

void require(bool sound) {
  if (!sound) throw std::runtime_error("its records are damaged");
}

bool is_bulk(std::string_view name) { return name == "Geometry" || name == "Deformer" || name == "Video"; }

std::string_view take_bytes(std::string_view& rest, std::size_t count) {
  require(count <= rest.size());
  const std::string_view bytes = rest.substr(0, count);
  rest.remove_prefix(count);
  return bytes;
}

template <class T>
T take(std::string_view& rest) {
  T value{};
  const std::string_view bytes = take_bytes(rest, sizeof value);
  std::memcpy(&value, bytes.data(), bytes.size());
  return value;
}

std::string take_value(char type, std::string_view& rest) {
  switch (type) {
    case 'B':
    case 'C':
    case 'Z':
      return fmt::to_string(+take<std::uint8_t>(rest));
    case 'Y':
      return fmt::to_string(take<std::int16_t>(rest));
    case 'I':
      return fmt::to_string(take<std::int32_t>(rest));
    case 'L':
      return fmt::to_string(take<std::int64_t>(rest));
    case 'F':
      return fmt::to_string(take<float>(rest));
    case 'D':
      return fmt::to_string(take<double>(rest));
    default:
      require(type == 'S' || type == 'R');
      const auto length = take<std::uint32_t>(rest);
      return std::string(take_bytes(rest, length));
  }
}

/// `type` is that of one element.
FbxRecord take_array(char type, std::string_view& rest) {
  const auto count = take<std::uint32_t>(rest), is_packed = take<std::uint32_t>(rest), size = take<std::uint32_t>(rest);
  std::string bytes(take_bytes(rest, size));
  if (is_packed != 0) {
    std::string plain(std::min(sizeof(double) * count, best_zlib_ratio * size), '\0');
    uLongf length = plain.size();
    require(uncompress(reinterpret_cast<Bytef*>(plain.data()), &length, reinterpret_cast<Bytef*>(bytes.data()), size) ==
            Z_OK);
    bytes = plain.substr(0, length);
  }
  FbxRecord array{"a"};
  for (std::string_view elements = bytes; array.values.size() < count;)
    array.values.push_back(take_value(type, elements));
  return array;
}

/// Reads records from the start of `rest`, which is a part of `file`, up to its end or to a record of zeros.
void read_binary(std::string_view file, std::string_view rest, bool is_wide, int depth, FbxRecord& parent) {
  require(depth < deepest_record);
  const auto take_size = [&] { return is_wide ? take<std::uint64_t>(rest) : take<std::uint32_t>(rest); };
  while (!rest.empty()) {
    const std::uint64_t end = take_size();
    if (end == 0) return;
    const std::uint64_t count = take_size();
    take_size();  // The bytes in its values.
    const auto letters = take<std::uint8_t>(rest);
    FbxRecord& record = parent.children.emplace_back(FbxRecord{std::string(take_bytes(rest, letters))});
    std::string_view inside = take_bytes(rest, end - (rest.data() - file.data()));
    if (is_bulk(record.name)) continue;
    for (std::uint64_t i = 0; i < count; ++i) {
      const char type = take<char>(inside);
      if (type >= 'a') {
        record.children.push_back(take_array(static_cast<char>(type - 'a' + 'A'), inside));
      } else {
        record.values.push_back(take_value(type, inside));
      }
    }
    read_binary(file, inside, is_wide, depth + 1, record);
  }
}

/// Reads records such as `Name: 1, "two" { ... }`, up to the brace that closes their parent.
void read_text(std::string_view& rest, int depth, bool keeps, FbxRecord& parent) {
  require(depth < deepest_record);
  const auto take_until = [&](const char* ends) {
    return take_bytes(rest, std::min(rest.find_first_of(ends), rest.size()));
  };
  const auto last = [&]() -> FbxRecord& {
    require(!parent.children.empty());
    return parent.children.back();
  };
  while (!rest.empty()) {
    std::string_view word = take_until(" \t\r\n,:;{}\"");
    const char mark = rest.empty() || (!word.empty() && rest[0] != ':') ? ' ' : take<char>(rest);
    if (mark == '}') return;
    if (mark == ';') take_until("\r\n");
    if (mark == '"') word = take_until("\""), take<char>(rest);
    if (mark == ':') {
      parent.children.push_back({std::string(word)});
    } else if (mark == '{') {
      read_text(rest, depth + 1, keeps && !is_bulk(last().name), last());
    } else if (keeps && (mark == '"' || !word.empty())) {
      last().values.emplace_back(word);
    }
  }
}

}  // namespace

const FbxRecord& FbxRecord::child(std::string_view key) const {
  static const FbxRecord none;
  const auto found = std::ranges::find(children, key, &FbxRecord::name);
  return found != children.end() ? *found : none;
}

FbxRecord read_fbx_records(std::string_view bytes) {
  FbxRecord root;
  if (bytes.starts_with("Kaydara FBX Binary")) {
    std::string_view rest = bytes.substr(version_at);
    const bool is_wide = take<std::uint32_t>(rest) >= first_wide_version;
    read_binary(bytes, rest, is_wide, 0, root);
  } else {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    read_text(bytes, 0, true, root);
  }
  return root;
}

}  // namespace auteur
