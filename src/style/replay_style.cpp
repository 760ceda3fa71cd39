#include "style/replay_style.hpp"

#include <algorithm>

#include "geometry/refusal.hpp"
#include "settings/section.hpp"

namespace auteur {
namespace {

constexpr std::string_view action_text =
#include "action.toml.inc"
    ;
constexpr std::string_view dialogue_text =
#include "dialogue.toml.inc"
    ;

constexpr Range share{0, 1}, weight{0, 100}, moment{-1e7, 1e7, "s"};

std::optional<Sentence> read_sentence(Section& section, std::string_view key, std::string& text) {
  section.text(key, text);
  if (!section.has(key)) return std::nullopt;
  Sentence sentence;
  std::string error;
  if (parse_sentence(text, sentence, error)) return sentence;
  section.refuse(key, "is wrong: " + error);
  return std::nullopt;
}

// Whether somebody is sure to play a role in a configuration.
bool is_cast(std::string_view role, std::string_view key) {
  if (role == "PC" || key.find(role) != std::string_view::npos) return true;
  const bool several = key.find(std::string{role[0], '+'}) != std::string_view::npos;
  const bool one = key.find(std::string{role[0], '0'}) != std::string_view::npos;
  return (role[1] == '0' && several) || (role[1] == '+' && one);
}

void read_behaviour(Section& section, Behaviour& behaviour) {
  section.choice("importance", behaviour.importance, {"action", "beat"});
  section.number("settle_time", behaviour.settle_time, {0.1, 60, "s"});
  for (std::size_t i = 0; i < configuration_keys.size(); ++i) {
    const std::string_view key = configuration_keys.at(i);
    std::string text;
    std::optional<Sentence> sentence = read_sentence(section, key, text);
    if (!sentence) continue;
    if (sentence->transition != Transition::cut)
      section.refuse(key, "has a transition, but the editor chooses where a behaviour is cut to; put it in a pin");
    for (Name& name : sentence->names) {
      std::erase(name.text, '_');  // The paper writes P_0.
      if (std::ranges::count(behaviour_roles, name.text) == 0) {
        section.refuse(key, "is wrong: " + unknown_name(name, behaviour_roles));
      } else if (!is_cast(name.text, key)) {
        section.refuse(key, "has nobody to play " + name.text + "; use the roles of its key, and PC");
      }
    }
    behaviour.sentences.at(i) = std::move(sentence);
  }
  if (!behaviour.sentences.back()) section.refuse("", "needs a default, such as default = \"MS on PC 3/4 left\"");
}

void read_pin(Section& section, std::vector<Pin>& pins) {
  Pin pin;
  section.number("start", pin.start, moment);
  section.number("end", pin.end, moment);
  const std::optional<Sentence> sentence = read_sentence(section, "shot", pin.text);
  if (!section.has("start") || !section.has("end") || !section.has("shot"))
    return section.refuse("", "needs a start, an end and a shot");
  if (pin.end <= pin.start) return section.refuse("end", "must be after its start");
  if (std::ranges::any_of(pins, [&](const Pin& other) { return pin.start < other.end && other.start < pin.end; })) {
    return section.refuse("start", "overlaps an earlier pin; give each its own span of time");
  }
  if (!sentence) return;
  pin.sentence = *sentence;
  pins.push_back(std::move(pin));
}

void read_replay(Section& section, ReplayStyle& style) {
  section.choice("genre", style.genre, {"action", "dialogue"});
  section.number("pace", style.pace, {1, 60, "s"});
  section.number("primary", style.primary, weight);
  section.number("secondary", style.secondary, weight);
  if (style.secondary > style.primary) section.refuse("secondary", "must be no more than primary");
  section.number("target_significance", style.target_significance, share);
  section.number("bystander_significance", style.bystander_significance, share);
  std::vector sizes(style.sizes.begin(), style.sizes.end());
  section.numbers("sizes", sizes, {0.05, 20});
  if (sizes.size() == 2) {
    style.sizes = {sizes[0], sizes[1]};
  } else {
    section.refuse("sizes", "must be two numbers: for what matters least, and most");
  }
  section.number("size_weight", style.size_weight, weight);
  section.number("pair_weight", style.pair_weight, weight);
  section.number("face_weight", style.face_weight, weight);
  section.number("group_weight", style.group_weight, weight);
  section.number("variety", style.variety, weight);
  section.number("stand_appeal", style.stand_appeal, {-100, 100});
  bool standard = true;
  section.flag("standard_cameras", standard);
  if (!standard) style.cameras.clear();
  section.tables("cameras", [&](std::string_view name, Section& camera) {
    const auto known = std::ranges::find(style.cameras, name, &Behaviour::name);
    read_behaviour(camera,
                   known != style.cameras.end() ? *known : style.cameras.emplace_back(Behaviour{std::string(name)}));
  });
  if (section.has("pins")) style.pins.clear();
  section.rows("pins", [&](Section& pin) { read_pin(pin, style.pins); });
}

bool read_over(std::string_view text, std::string_view name, ReplayStyle& style, std::string& error) {
  const auto read_top = [&](Section& top) {
    top.table("replay", [&](Section& section) { read_replay(section, style); });
    top.skip_the_rest();
  };
  return Section::read(text, name, 1, read_top, error);
}

// Reads the built-in style, then the keys that `style` has kept, and then `text`.
bool read_layers(const Style& style, std::string_view text, std::string_view name, Genre usual, ReplayStyle& replay,
                 std::string& error) {
  const std::string kept = style.replay ? style.replay->to_toml() : "";
  ReplayStyle alone{.genre = usual};
  std::string unused;  // Only the genre is wanted, and a table may be at fault until it is read over that.
  read_over(kept, "", alone, unused);
  read_over(text, "", alone, unused);
  return read_over(alone.genre == Genre::action ? action_text : dialogue_text, "", replay, error) &&
         read_over(kept, "", replay, error) && read_over(text, name, replay, error);
}

}  // namespace

std::optional<std::string_view> built_in_style(std::string_view name) {
  if (name == "action") return action_text;
  return name == "dialogue" ? std::optional(dialogue_text) : std::nullopt;
}

Status read_replay_style(const Style& style, Genre usual, ReplayStyle& replay, std::string& error) {
  ReplayStyle read{.holds_lens = holds_lens(style)};
  if (std::string cause; !read_layers(style, "", "", usual, read, cause)) {
    // The line of the kept keys means nothing to the user.
    error = std::string("in a film of ") + (read.genre == Genre::action ? "action," : "dialogue,") +
            cause.substr(cause.find(' '));
    return bad_value("the style's [replay] table does not suit the genre of the film");
  }
  replay = std::move(read);
  return {};
}

bool check_replay_table(std::string_view text, std::string_view name, const Style& style, std::string& error) {
  ReplayStyle action, dialogue;
  std::string fault, unused;
  if (read_layers(style, text, name, Genre::action, action, fault) ||
      read_layers(style, text, name, Genre::dialogue, dialogue, unused))
    return true;
  error = fault;
  return false;
}

bool holds_lens(const Style& style) {
  return style.lens.fov_y != Lens{}.fov_y || (style.replay && style.replay->has("lens", "fov_y"));
}

}  // namespace auteur
