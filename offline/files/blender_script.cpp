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

}  // namespace auteur
