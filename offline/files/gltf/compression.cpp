#include "files/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <cstring>

namespace auteur::gltf {
namespace {

using nlohmann::json;

// meshopt spends at least two bits on 16 bytes, and its vertices have at most 256 bytes.
constexpr std::size_t best_meshopt_ratio = 64, widest_meshopt_vertex = 256;
constexpr unsigned char meshopt_version_1 = 0xA1;  // The first byte of attributes in that form.

std::size_t whole_number(const Document& document, const json& value) {
  if (!value.is_number_unsigned() || value > largest_scene) document.damaged("a size or an index has a bad value");
  return value.get<std::size_t>();
}

const json* extension_in(const json& object, const char* name) {
  return list_in(object, "extensions").contains(name) ? &object.at("extensions").at(name) : nullptr;
}

/// Those that an object's "buffer", "byteOffset" and "byteLength" name.
std::span<const unsigned char> bytes_of(const Document& document, const json& view) {
  const auto number = [&](const char* key) { return view.contains(key) ? whole_number(document, view.at(key)) : 0; };
  return document.bytes(static_cast<int>(number("buffer")), number("byteOffset"), number("byteLength"));
}

/// The library asserts what is checked here.
bool suits_meshopt(const std::string& mode, const std::string& filter, std::size_t count, std::size_t stride) {
  if (mode != "ATTRIBUTES") {
    return filter == "NONE" && (stride == 2 || stride == 4) &&
           (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
  }
  if (stride == 0 || stride % 4 != 0 || stride > widest_meshopt_vertex) return false;
  return filter == "NONE" || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
         (filter == "QUATERNION" && stride == 8);
}

/// Adds a buffer to the document, with what the packing holds.
void decode_meshopt(Document& document, const json& packing) {
  const std::span source = bytes_of(document, packing);
  const std::size_t count = whole_number(document, packing.at("count")),
                    stride = whole_number(document, packing.at("byteStride"));
  const std::string mode = packing.at("mode"), filter = packing.value("filter", "NONE");
  if (filter == "COLOR" || (!source.empty() && source[0] == meshopt_version_1)) {
    document.refuse(
        "it has meshopt's version 1 attributes or COLOR filter, which Auteur does not read; "
        "export it with EXT_meshopt_compression, as gltfpack -c does, or uncompressed");
  }
  if (count == 0 || !suits_meshopt(mode, filter, count, stride) ||
      count * stride > source.size() * best_meshopt_ratio) {
    document.damaged("a meshopt buffer view has a bad mode, filter, stride or count");
  }
  Bytes& bytes = document.add_buffer(count * stride);
  auto decode = meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
  if (decode(bytes.data(), count, stride, source.data(), source.size()) != 0) {
    document.damaged("its meshopt data cannot be decoded");
  }
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
}

json& draco_entry(const Document& document, json& root, const char* list, const json& index) {
  if (whole_number(document, index) >= root.at(list).size())
    document.damaged(std::string("a Draco mesh names one of the ") + list + " that does not exist");
  return root.at(list).at(index.get<std::size_t>());
}

/// Points an accessor at a new buffer, for `count` elements of `width` numbers, each of four bytes.
Bytes& give_buffer(Document& document, json& root, json& accessor, int type, std::size_t count, std::size_t width) {
  json& views = root.at("bufferViews");
  accessor.update({{"bufferView", views.size()}, {"byteOffset", 0}, {"componentType", type}, {"count", count}});
  views.push_back({{"buffer", document.buffers().size()}, {"byteLength", 4 * count * width}});
  return document.add_buffer(4 * count * width);
}

void store_attribute(Document& document, json& root, const draco::Mesh& mesh, const json& id, json& accessor) {
  const draco::PointAttribute* attribute =
      mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(whole_number(document, id)));
  if (attribute == nullptr || accessor.at("type") != "VEC" + std::to_string(attribute->num_components()))
    document.damaged("a Draco attribute is missing, or is unlike its accessor");
  // The accessor says whether whole numbers stand for fractions, and Draco's own flag need not agree.
  draco::GeometryAttribute reader = *attribute;
  reader.set_normalized(accessor.value("normalized", false));
  std::vector<float> numbers(reader.num_components());
  Bytes& bytes =
      give_buffer(document, root, accessor, TINYGLTF_COMPONENT_TYPE_FLOAT, mesh.num_points(), numbers.size());
  for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
    const draco::AttributeValueIndex value = attribute->mapped_index(draco::PointIndex(point));
    if (value.value() >= attribute->size() || !reader.ConvertValue(value, numbers.data()))
      document.damaged("a Draco mesh names a vertex that does not exist");
    std::memcpy(&bytes[4 * numbers.size() * point], numbers.data(), 4 * numbers.size());
  }
}

void expand_primitive(Document& document, json& root, json& primitive, const json& packing) {
  const auto accessor = [&](const json& index) -> json& { return draco_entry(document, root, "accessors", index); };
  const json& attributes = primitive.at("attributes");
  if (!attributes.contains("POSITION") || primitive.value("mode", TINYGLTF_MODE_TRIANGLES) < TINYGLTF_MODE_TRIANGLES)
    return;
  // Plain data may come with it, or another primitive may have shared it.
  if (accessor(attributes.at("POSITION")).contains("bufferView")) return;
  const std::span source = bytes_of(document, draco_entry(document, root, "bufferViews", packing.at("bufferView")));
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(source.data()), source.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) document.damaged("its Draco data cannot be decoded");
  const draco::Mesh& mesh = *decoded.value();

  for (const auto& [name, id] : packing.at("attributes").items()) {
    const bool needed = name == "POSITION" || name == "NORMAL" || name.starts_with("TEXCOORD_") ||
                        name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_");
    if (needed && attributes.contains(name)) store_attribute(document, root, mesh, id, accessor(attributes.at(name)));
  }
  if (!accessor(attributes.at("POSITION")).contains("bufferView")) document.damaged("a Draco mesh has no positions");
  if (primitive.emplace("indices", root.at("accessors").size()).second)
    root.at("accessors").push_back({{"type", "SCALAR"}});
  primitive["mode"] = TINYGLTF_MODE_TRIANGLES;
  Bytes& bytes = give_buffer(document, root, accessor(primitive.at("indices")), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                             std::size_t{3} * mesh.num_faces(), 1);
  for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
    const auto& [a, b, c] = mesh.face(draco::FaceIndex(face));
    const std::array corners{a.value(), b.value(), c.value()};
    std::memcpy(&bytes[face * sizeof corners], corners.data(), sizeof corners);
  }
}

}  // namespace

void expand_meshopt(Document& document, json& root) {
  if (!root.contains("bufferViews")) return;
  for (const char* extension : meshopt_extensions) {
    for (json& view : root["bufferViews"]) {
      const json* packing = extension_in(view, extension);
      if (packing == nullptr) continue;
      decode_meshopt(document, *packing);
      view.update({{"buffer", root["buffers"].size()}, {"byteOffset", 0}});
      root["buffers"].push_back({{"byteLength", document.buffers().back().size()}});
      view["extensions"].erase(extension);
    }
    for (const char* key : {"extensionsUsed", "extensionsRequired"}) {
      if (!root.contains(key) || !root[key].is_array()) continue;
      std::erase(root[key].get_ref<json::array_t&>(), json(extension));
      if (root[key].empty()) root.erase(key);
    }
  }
}

void expand_draco(Document& document, json& root) {
  if (!root.contains("meshes")) return;
  for (json& mesh : root["meshes"]) {
    if (!mesh.contains("primitives")) continue;
    for (json& primitive : mesh["primitives"]) {
      if (const json* packing = extension_in(primitive, draco_extension))
        expand_primitive(document, root, primitive, *packing);
    }
  }
}

}  // namespace auteur::gltf
