#include "preview/drawn_actors.hpp"

#include <array>
#include <cctype>
#include <map>
#include <string_view>

#include "files/scene_motion.hpp"
#include "preview/colour.hpp"

namespace auteur {
namespace {

struct NamedColour {
  std::string_view name;
  std::uint32_t rgb;
};

/// In the order in which they are handed out.
constexpr std::array<NamedColour, 18> named_colours{{
    {"red", 0xE03A30},
    {"blue", 0x2F74E8},
    {"yellow", 0xF6D030},
    {"green", 0x36B04A},
    {"purple", 0x8E4CD0},
    {"orange", 0xF58422},
    {"cyan", 0x30CCE0},
    {"pink", 0xF68CB8},
    {"white", 0xF2F2F2},
    {"teal", 0x168C88},
    {"brown", 0x8A5A34},
    {"magenta", 0xD832B8},
    {"black", 0x2A2A30},
    {"lime", 0xA4E034},
    {"gold", 0xD4A428},
    {"violet", 0xA880F0},
    {"grey", 0x8C8C90},
    {"gray", 0x8C8C90},
}};

std::optional<std::size_t> dye_named_in(const std::string& name) {
  std::string words = " ";
  for (const unsigned char letter : name) words += static_cast<char>(std::isalpha(letter) ? std::tolower(letter) : ' ');
  words += ' ';
  for (std::size_t named = 0; named < named_colours.size(); ++named) {
    if (words.find(' ' + std::string(named_colours[named].name) + ' ') != std::string::npos) return named;
  }
  return std::nullopt;
}

/// Averaged over long enough that limbs start and stop swinging smoothly, and never across a teleport.
vec3 velocity_at(const Take& take, std::size_t actor, double time, const Presence& now) {
  constexpr double half_window = 0.15;  // s.
  const auto feet_at = [&](double then) {
    const auto presence = take.at(actor, then);
    return to_glm((presence && presence->run == now.run ? *presence : now).body.feet);
  };
  return (feet_at(time + half_window) - feet_at(time - half_window)) / (2 * half_window);
}

}  // namespace

std::vector<vec3> actor_colours(const std::vector<std::string>& names) {
  std::array<int, named_colours.size()> wearers{};
  std::vector<std::optional<std::size_t>> chosen;
  for (const std::string& name : names) {
    if (chosen.emplace_back(dye_named_in(name))) ++wearers[*chosen.back()];
  }
  std::vector<vec3> colours;
  for (std::optional<std::size_t> named : chosen) {
    if (!named) {
      named = std::ranges::min_element(wearers) - wearers.begin();
      ++wearers[*named];
    }
    colours.push_back(hex_colour(named_colours[*named].rgb));
  }
  return colours;
}

std::vector<vec3> actor_colours(const Take& take) {
  std::vector<std::string> names;
  std::map<std::string, std::size_t> known;
  std::vector<std::size_t> worn;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    std::string name = take.team(actor).empty() ? take.actors()[actor] : take.team(actor);
    if (take.kind(actor) == BodyKind::ball && take.team(actor).empty() && !dye_named_in(name)) name = "white";
    const auto [entry, is_new] = known.emplace(name, names.size());
    if (is_new) names.push_back(name);
    worn.push_back(entry->second);
  }
  const std::vector<vec3> kits = actor_colours(names);
  std::vector<vec3> colours;
  colours.reserve(worn.size());
  for (const std::size_t kit : worn) colours.push_back(kits[kit]);
  return colours;
}

std::vector<DrawnActor> drawn_actors_at(const Take& take, double time, const SceneMotion* motion) {
  constexpr double stride_offset = 0.23;  // s between actors, so that they do not march in step.
  const std::vector<vec3> colours = actor_colours(take);
  std::vector<DrawnActor> drawn_actors;
  for (std::size_t actor = 0; actor < colours.size(); ++actor) {
    const auto presence = take.at(actor, time);
    const SceneActor* own = motion != nullptr ? motion->actor_named(take.actors()[actor]) : nullptr;
    if (!presence || (own != nullptr && !own->meshes.empty())) continue;
    drawn_actors.push_back({presence->body, colours[actor], velocity_at(take, actor, time, *presence),
                            time + stride_offset * static_cast<double>(actor)});
  }
  return drawn_actors;
}

}  // namespace auteur
