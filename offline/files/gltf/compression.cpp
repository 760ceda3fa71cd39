#include "files/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <array>
#include <cstring>
#include <nlohmann/json.hpp>

#include "files/scene_folder.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;
using Bytes = std::vector<unsigned char>;

// meshopt spends at least two bits on 16 bytes, and its vertices have at most 256 bytes.
constexpr std::size_t best_meshopt_ratio = 64, widest_meshopt_vertex = 256;
constexpr unsigned char meshopt_version_1 = 0xA1;  // The first byte of attributes in that form.

std::size_t whole_number(const Document& document, const json& value) {
  if (!value.is_number_unsigned() || value > largest_scene) document.damaged("a size or an index has a bad value");
  return value.get<std::size_t>();
}

template <class Json>
Json* extension_in(Json& object, const char* name) {
  return object.contains("extensions") && object.at("extensions").contains(name) ? &object.at("extensions").at(name)
                                                                                 : nullptr;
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

Bytes decode_meshopt(const Document& document, const json& packing, const BufferSet& buffers) {
  const std::span source = buffers.bytes_of(packing);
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
  buffers.make_room(count * stride);
  Bytes bytes(count * stride);
  auto decode = meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
  if (decode(bytes.data(), count, stride, source.data(), source.size()) != 0) {
    document.damaged("its meshopt data cannot be decoded");
  }
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

int component_type_of(const Document& document, draco::DataType type) {
  switch (type) {
    case draco::DT_INT8:
      return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
      return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
      return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
      return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32:
      return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
      return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
      document.damaged("a Draco attribute has a type that glTF lacks");
  }
}

class DracoExpansion {
 public:
  DracoExpansion(const Document& document, json& root, BufferSet& buffers)
      : document_(&document), root_(&root), buffers_(&buffers) {}

  void expand(json& primitive, const json& packing) {
    const json& attributes = primitive.at("attributes");
    if (!attributes.contains("POSITION") ||
        primitive.value("mode", TINYGLTF_MODE_TRIANGLES) < TINYGLTF_MODE_TRIANGLES) {
      return;
    }
    // Plain data may come with it, or another primitive may have shared it.
    if (accessor(attributes.at("POSITION")).contains("bufferView")) return;
    const std::unique_ptr<draco::Mesh> mesh = decode(packing);
    for (const auto& [name, id] : packing.at("attributes").items()) {
      const bool needed = name == "POSITION" || name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_");
      if (needed && attributes.contains(name)) store_attribute(*mesh, id, accessor(attributes.at(name)));
    }
    if (!accessor(attributes.at("POSITION")).contains("bufferView"))
      document_->damaged("a Draco mesh has no positions");
    if (!primitive.contains("indices")) {
      primitive["indices"] = root_->at("accessors").size();
      root_->at("accessors").push_back({{"type", "SCALAR"}});
    }
    primitive["mode"] = TINYGLTF_MODE_TRIANGLES;
    store_faces(*mesh, accessor(primitive.at("indices")));
  }

 private:
  [[nodiscard]] json& entry(const char* list, const json& index) const {
    const std::size_t at = whole_number(*document_, index);
    if (at >= root_->at(list).size())
      document_->damaged(std::string("a Draco mesh names one of the ") + list + " that does not exist");
    return root_->at(list).at(at);
  }
  [[nodiscard]] json& accessor(const json& index) const { return entry("accessors", index); }

  [[nodiscard]] std::unique_ptr<draco::Mesh> decode(const json& packing) const {
    const std::span source = buffers_->bytes_of(entry("bufferViews", packing.at("bufferView")));
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(source.data()), source.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) document_->damaged("its Draco data cannot be decoded");
    return std::move(decoded).value();
  }

  void store_attribute(const draco::Mesh& mesh, const json& id, json& target) {
    const draco::PointAttribute* attribute =
        mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(whole_number(*document_, id)));
    if (attribute == nullptr || target.at("type") != "VEC" + std::to_string(attribute->num_components())) {
      document_->damaged("a Draco attribute is missing, or is unlike its accessor");
    }
    const int type = component_type_of(*document_, attribute->data_type());
    const auto width =
        static_cast<std::size_t>(draco::DataTypeLength(attribute->data_type())) * attribute->num_components();
    buffers_->make_room(width * mesh.num_points());
    Bytes bytes(width * mesh.num_points());
    for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
      const draco::AttributeValueIndex value = attribute->mapped_index(draco::PointIndex(point));
      if (value.value() >= attribute->size()) document_->damaged("a Draco mesh names a vertex that does not exist");
      std::memcpy(&bytes[point * width], attribute->GetAddress(value), width);
    }
    store(std::move(bytes), type, mesh.num_points(), target);
  }

  void store_faces(const draco::Mesh& mesh, json& target) {
    constexpr std::size_t face_size = 3 * sizeof(std::uint32_t);
    buffers_->make_room(face_size * mesh.num_faces());
    Bytes bytes(face_size * mesh.num_faces());
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
      const auto& [a, b, c] = mesh.face(draco::FaceIndex(face));
      const std::array corners{a.value(), b.value(), c.value()};
      std::memcpy(&bytes[face * face_size], corners.data(), face_size);
    }
    store(std::move(bytes), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, std::size_t{3} * mesh.num_faces(), target);
  }

  void store(Bytes bytes, int component_type, std::size_t count, json& target) {
    json& views = root_->at("bufferViews");
    target.update(
        {{"bufferView", views.size()}, {"byteOffset", 0}, {"componentType", component_type}, {"count", count}});
    const std::size_t size = bytes.size();
    views.push_back({{"buffer", buffers_->add(std::move(bytes))}, {"byteLength", size}});
  }

  const Document* document_;
  json* root_;
  BufferSet* buffers_;
};

}  // namespace

void BufferSet::make_room(std::size_t size) const {
  if (size > largest_scene - total_) document_->refuse("its buffers are over 2 GB; simplify the scene");
}

std::size_t BufferSet::add(Bytes bytes) {
  make_room(bytes.size());
  total_ += bytes.size();
  buffers_.emplace_back().data = std::move(bytes);
  return buffers_.size() - 1;
}

std::span<const unsigned char> BufferSet::bytes_of(const json& view) const {
  const auto number = [&](const char* key) { return view.contains(key) ? whole_number(*document_, view.at(key)) : 0; };
  const Bytes& buffer = document_->item(buffers_, static_cast<int>(number("buffer")), "buffer").data;
  if (number("byteOffset") + number("byteLength") > buffer.size()) {
    document_->damaged("its compressed data does not fit in its buffer");
  }
  return std::span(buffer).subspan(number("byteOffset"), number("byteLength"));
}

bool expand_meshopt(const Document& document, json& root, BufferSet& buffers) {
  if (!root.contains("bufferViews")) return false;
  bool expanded = false;
  for (const char* extension : meshopt_extensions) {
    for (json& view : root["bufferViews"]) {
      const json* packing = extension_in(view, extension);
      if (packing == nullptr) continue;
      Bytes bytes = decode_meshopt(document, *packing, buffers);
      root["buffers"].push_back({{"byteLength", bytes.size()}});
      view.update({{"buffer", buffers.add(std::move(bytes))}, {"byteOffset", 0}});
      view["extensions"].erase(extension);
      expanded = true;
    }
    for (const char* key : {"extensionsUsed", "extensionsRequired"}) {
      if (!expanded || !root.contains(key)) continue;
      std::erase(root[key].get_ref<json::array_t&>(), json(extension));
      if (root[key].empty()) root.erase(key);
    }
  }
  return expanded;
}

void expand_draco(const Document& document, json& root, BufferSet& buffers) {
  if (!root.contains("meshes")) return;
  DracoExpansion expansion(document, root, buffers);
  for (json& mesh : root["meshes"]) {
    if (!mesh.contains("primitives")) continue;
    for (json& primitive : mesh["primitives"]) {
      if (const json* packing = extension_in(primitive, draco_extension)) expansion.expand(primitive, *packing);
    }
  }
}

}  // namespace auteur::gltf
