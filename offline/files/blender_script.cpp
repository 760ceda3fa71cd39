#include "files/blender_script.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>

namespace auteur {
namespace {

constexpr std::string_view program =
#include "blender_script.py.inc"
    ;

/// A Python literal that holds the name's JSON. That is printable ASCII, which both languages quote alike.
std::string python_literal(const std::string& name) {
  using nlohmann::json;
  return json(json(name).dump(-1, ' ', true, json::error_handler_t::replace)).dump();
}

void write_parts(const std::vector<Part>& parts, std::ostream& out) {
  out << '[';
  for (const Part& part : parts) {
    out << fmt::format("([{:.4f}], [", fmt::join(part.colour, ", "));
    for (const Vec3& vertex : part.vertices)
      out << fmt::format("({:.6g}, {:.6g}, {:.6g}), ", vertex.x, vertex.y, vertex.z);
    out << fmt::format("], [{}]),\n", fmt::join(part.indices, ", "));
  }
  out << "],\n";
}

}  // namespace

void write_blender_script(const Track& track, const std::vector<Clip>& clips, double near, double far,
                          std::ostream& out) {
  out << program << fmt::format("\n\nadd_film({}, {}, [\n", near, far);
  for (const Clip& clip : clips) {
    out << '(' << python_literal(clip.name) << ", [\n";
    for (const Frame& frame : std::span(track).subspan(clip.record, clip.length))
      out << '(' << numbers_of(frame) << "),\n";
    out << "]),\n";
  }
  out << "])\n";
}

void write_blender_stand_ins(std::span<const gltf::Puppet> puppets, const SceneOptions& options, std::ostream& out) {
  out << fmt::format("add_stand_ins({}, {}, [\n", 1 / options.scale, options.z_up ? 2 : 1);
  for (const auto& [name, figure, movement, scale, head_rotation] : puppets) {
    out << '(' << python_literal(name) << ",\n";
    write_parts(figure.trunk, out);
    write_parts(figure.head, out);
    out << fmt::format("({}, {}, {}), [\n", figure.neck.x, figure.neck.y, figure.neck.z);
    for (const gltf::Curve* curve : {&movement.translation, &movement.rotation, &scale, &head_rotation})
      out << fmt::format("([{}], [{}]),\n", fmt::join(curve->times(), ", "), fmt::join(curve->values(), ", "));
    out << "]),\n";
  }
  out << "])\n";
}

}  // namespace auteur
