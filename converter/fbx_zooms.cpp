#include "fbx_zooms.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <optional>

namespace auteur {
namespace {

constexpr double ticks_a_second = 46'186'158'000;
constexpr double usual_focal_length = 34.89327;  // mm: the format's default.
// The picture is not linear in the lens's setting, so a change between two keys is cut into pieces of 1/60 s.
constexpr double pieces_a_second = 60, most_pieces = 600;
constexpr double least_zoom = 1e-4;  // A share of the picture's width. Less is rounding.

/// A text file writes "Model::Crane". A binary one writes "Crane", two control codes and "Model".
std::string name_of(const FbxRecord& object) {
  const std::string& full = object.values.at(1);
  if (full.find('\0') != std::string::npos) return full.substr(0, full.find('\0'));
  return full.find("::") != std::string::npos ? full.substr(full.find("::") + 2) : full;
}

std::optional<double> property_of(const FbxRecord& object, std::string_view name) {
  for (const FbxRecord& property : object.child("Properties70").children) {
    if (property.values.at(0) == name) return std::stod(property.values.at(4));
  }
  return std::nullopt;
}

/// The file's objects, and which belongs to which.
class ObjectGraph {
 public:
  struct Link {
    const FbxRecord* object;
    std::string property;  ///< Of the owner, if the link is to one.
  };

  explicit ObjectGraph(const FbxRecord& file) {
    std::map<std::string_view, const FbxRecord*> by_id;
    for (const FbxRecord& object : file.child("Objects").children) {
      if (!object.values.empty()) by_id[object.values[0]] = &object;
    }
    for (const FbxRecord& link : file.child("Connections").children) {
      const FbxRecord *part = by_id[link.values.at(1)], *owner = by_id[link.values.at(2)];
      if (part != nullptr && owner != nullptr)
        parts_[owner].push_back({part, link.values.size() > 3 ? link.values[3] : ""});
    }
  }

  [[nodiscard]] std::vector<Link> parts(const FbxRecord* owner, std::string_view kind) const {
    std::vector<Link> found = parts_.contains(owner) ? parts_.at(owner) : std::vector<Link>();
    std::erase_if(found, [&](const Link& link) { return link.object->name != kind; });
    return found;
  }

  /// Each curve of an animation, with the channel that it is a part of.
  [[nodiscard]] std::multimap<const FbxRecord*, const FbxRecord*> curves_of(const FbxRecord& animation) const {
    std::multimap<const FbxRecord*, const FbxRecord*> curves;
    for (const Link& layer : parts(&animation, "AnimationLayer")) {
      for (const Link& channel : parts(layer.object, "AnimationCurveNode")) {
        for (const Link& curve : parts(channel.object, "AnimationCurve")) curves.emplace(channel.object, curve.object);
      }
    }
    return curves;
  }

 private:
  std::map<const FbxRecord*, std::vector<Link>> parts_;
};

const std::vector<std::string>& ticks_of(const FbxRecord& curve) { return curve.child("KeyTime").child("a").values; }

/// From a value of the lens's property to the picture's width. Empty if that property is no zoom.
std::function<double(double)> width_by(const FbxRecord& lens, std::string_view property) {
  const auto reach = [](double degrees) { return std::tan(degrees * std::numbers::pi / 360); };
  if (property == "FocalLength")
    return [rest = property_of(lens, property).value_or(usual_focal_length)](double length) { return rest / length; };
  if (const auto rest = property_of(lens, "FieldOfView"); rest && property == "FieldOfView")
    return [=](double degrees) { return reach(degrees) / reach(*rest); };
  return {};
}

void add_keys(const FbxRecord& curve, double start, const std::function<double(double)>& width, Zoom& zoom) {
  const std::vector<std::string>&ticks = ticks_of(curve), &values = curve.child("KeyValueFloat").child("a").values;
  const auto time_of = [&](std::size_t key) { return (std::stod(ticks[key]) - start) / ticks_a_second; };
  for (std::size_t key = 0; key < ticks.size(); ++key) {
    const std::size_t before = std::max<std::size_t>(key, 1) - 1;
    const double from = std::stod(values.at(before)), to = std::stod(values.at(key));
    const double wanted = from == to ? 1 : std::ceil((time_of(key) - time_of(before)) * pieces_a_second);
    const int pieces = wanted >= 1 ? static_cast<int>(std::min(wanted, most_pieces)) : 1;
    for (int piece = 1; piece <= pieces; ++piece) {
      const double share = static_cast<double>(piece) / pieces;
      const auto time = static_cast<float>(std::lerp(time_of(before), time_of(key), share));
      if (time < 0 || (!zoom.times.empty() && time <= zoom.times.back())) continue;
      zoom.times.push_back(time);
      zoom.widths.push_back(static_cast<float>(width(std::lerp(from, to, share))));
    }
  }
}

void add_zooms(const FbxRecord& file, const ObjectGraph& graph, const FbxRecord& animation, std::vector<Zoom>& zooms) {
  const auto curves = graph.curves_of(animation);
  // As in Assimp, an animation that states no span starts at its first key.
  double start = property_of(animation, "LocalStart").value_or(0);
  if (start == 0 && property_of(animation, "LocalStop").value_or(0) == 0) {
    start = HUGE_VAL;
    for (const auto& [channel, curve] : curves) {
      if (!ticks_of(*curve).empty()) start = std::min(start, std::stod(ticks_of(*curve)[0]));
    }
  }
  const auto zoom_of = [&](const FbxRecord& model, const FbxRecord& lens) {
    for (const auto& [channel, property] : graph.parts(&lens, "AnimationCurveNode")) {
      const auto width = width_by(lens, property);
      if (!width || !curves.contains(channel)) continue;
      Zoom zoom{name_of(model), name_of(animation)};
      add_keys(*curves.find(channel)->second, start, width, zoom);
      if (std::ranges::any_of(zoom.widths, [](float each) { return std::abs(each - 1) > least_zoom; }))
        return zooms.push_back(std::move(zoom));
    }
  };
  for (const FbxRecord& model : file.child("Objects").children) {
    for (const ObjectGraph::Link& lens : graph.parts(&model, "NodeAttribute")) zoom_of(model, *lens.object);
  }
}

}  // namespace

std::vector<Zoom> zooms_in(const FbxRecord& file) {
  const ObjectGraph graph(file);
  std::vector<Zoom> zooms;
  for (const FbxRecord& object : file.child("Objects").children) {
    if (object.name == "AnimationStack") add_zooms(file, graph, object, zooms);
  }
  return zooms;
}

}  // namespace auteur
