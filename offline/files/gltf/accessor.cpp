#include "files/gltf/accessor.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace auteur::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they lie");

constexpr std::size_t most_unbacked_elements = 1 << 16;

/// Where some elements lie in a buffer view, and how they are stored.
struct Layout {
  int view = -1;
  std::size_t offset = 0, count = 0, width = 1;
  int component_type = 0;
  bool normalized = false;
};

template <class T>
std::vector<double> read_as(const Document& document, const Layout& layout) {
  const tinygltf::BufferView& view = document.item(document.model().bufferViews, layout.view, "buffer view");
  const std::size_t size = layout.width * sizeof(T), stride = view.byteStride == 0 ? size : view.byteStride;
  if (layout.count == 0) return {};
  const std::span bytes = document.bytes(view.buffer, view.byteOffset, view.byteLength);
  if (stride < size || layout.offset + (layout.count - 1) * stride + size > bytes.size())
    document.damaged("the data of buffer view " + std::to_string(layout.view) + " does not fit in its place");

  std::vector<double> values;
  values.reserve(layout.count * layout.width);
  const bool scaled = layout.normalized && std::is_integral_v<T>;
  const unsigned char* const first = bytes.data() + layout.offset;
  for (std::size_t element = 0; element < layout.count; ++element) {
    for (std::size_t component = 0; component < layout.width; ++component) {
      T stored;
      std::memcpy(&stored, first + element * stride + component * sizeof(T), sizeof(T));
      const double value = stored;
      values.push_back(scaled ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value);
    }
  }
  return values;
}

std::vector<double> read_layout(const Document& document, const Layout& layout) {
  switch (layout.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return read_as<std::int8_t>(document, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return read_as<std::uint8_t>(document, layout);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return read_as<std::int16_t>(document, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return read_as<std::uint16_t>(document, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return read_as<std::uint32_t>(document, layout);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return read_as<float>(document, layout);
    default:
      document.damaged(std::to_string(layout.component_type) + " is not a component type");
  }
}

void apply_sparse(const Document& document, const tinygltf::Accessor& accessor, Layout layout,
                  std::vector<double>& values) {
  const auto& sparse = accessor.sparse;
  layout.count = static_cast<std::size_t>(sparse.count);
  if (layout.count > accessor.count) document.damaged("a sparse accessor has more changes than elements");
  layout.view = sparse.values.bufferView;
  layout.offset = static_cast<std::size_t>(sparse.values.byteOffset);
  const std::vector<double> changes = read_layout(document, layout);
  const std::vector<double> places =
      read_layout(document, {.view = sparse.indices.bufferView,
                             .offset = static_cast<std::size_t>(sparse.indices.byteOffset),
                             .count = layout.count,
                             .component_type = sparse.indices.componentType});
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (!(places[i] >= 0 && places[i] < accessor.count)) document.damaged("a sparse index is out of range");
    std::copy_n(&changes[i * layout.width], layout.width, &values[static_cast<std::size_t>(places[i]) * layout.width]);
  }
}

}  // namespace

std::size_t element_count(const Document& document, int index) {
  const std::size_t count = document.item(document.model().accessors, index, "accessor").count;
  if (count > most_elements) {
    document.refuse("accessor " + std::to_string(index) + " has over " + std::to_string(most_elements) +
                    " elements; simplify the scene");
  }
  return count;
}

std::vector<double> read_accessor(const Document& document, int index, int type) {
  const tinygltf::Accessor& accessor = document.item(document.model().accessors, index, "accessor");
  const std::string name = "accessor " + std::to_string(index);
  if (accessor.type != type) document.damaged(name + " has the wrong type for its use");
  const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
  const Layout layout{accessor.bufferView,    accessor.byteOffset, element_count(document, index), width,
                      accessor.componentType, accessor.normalized};
  // Zeros cost the file nothing, so their number is held to what the rest of it could need.
  if (layout.view < 0 && layout.count > std::max(document.buffer_size(), most_unbacked_elements)) {
    document.damaged(name + " has far more elements than the file has data");
  }
  std::vector<double> values =
      layout.view < 0 ? std::vector<double>(layout.count * width) : read_layout(document, layout);
  if (accessor.sparse.isSparse) apply_sparse(document, accessor, layout, values);
  if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
    document.damaged(name + " holds a NaN or an infinity");
  }
  return values;
}

}  // namespace auteur::gltf
