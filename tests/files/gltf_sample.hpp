// Small glTF files, made in memory.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

namespace auteur {

template <class T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// `binary` is a multiple of four bytes long.
inline std::string glb_of(std::string json, const std::string& binary) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto word = [](std::size_t value) { return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(value)}); };
  const std::string chunks = word(json.size()) + "JSON" + json + word(binary.size()) + "BIN" + '\0' + binary;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

/// A level square from -1 to 1, as four vertices and six indices.
inline std::string square_bytes() {
  return bytes_of<float>({-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1}) + bytes_of<std::uint16_t>({0, 1, 2, 0, 2, 3});
}

/// That square, scaled to a floor 40 m across.
inline constexpr const char* floor_json = R"({
  "asset": {"version": "2.0"},
  "scenes": [{"nodes": [0]}],
  "nodes": [{"name": "floor", "mesh": 0, "scale": [20, 1, 20]}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
  "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
  "buffers": [{"byteLength": 60}]
})";

}  // namespace auteur
