#include "grammar/library.hpp"

#include <cmath>

#include "geometry/spelling.hpp"
#include "grammar/move_timing.hpp"
#include "settings/toml_settings.hpp"
#include "stage/event_words.hpp"

namespace auteur {
namespace {

constexpr std::string_view standard_text =
#include "live.toml.inc"
    ;

constexpr Range signed_unit{-1, 1}, any_duration{0, 3600, "s"};
constexpr std::array<std::string_view, 6> shot_inputs{"closeness", "might",      "involvement",
                                                      "agitation", "excitement", "coherence"};
constexpr std::array<std::string_view, 3> analyser_inputs{"priority", "coherence", "earlier"};

template <class Enum>
void read_optional_choice(Section& section, std::string_view key, std::optional<Enum>& value,
                          std::span<const std::string_view> words) {
  int index = -1;
  section.choice(key, index, words);
  if (index >= 0) value = static_cast<Enum>(index);
}

void read_entry(Section& section, Manner& manner) {
  read_optional_choice(section, "scenery", manner.scenery, scenery_words);
  read_optional_choice(section, "kind", manner.kind, action_kind_words);
  const std::array parts{&manner.closeness, &manner.might, &manner.involvement, &manner.agitation, &manner.excitement};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (section.has(shot_inputs[i])) parts[i]->emplace();
    double unused = 0;
    section.number(shot_inputs[i], *parts[i] ? **parts[i] : unused, signed_unit);
  }
}

void read_entry(Section& section, std::span<const std::string_view> inputs, Neuron& neuron) {
  std::vector<Neuron::Example> examples;
  for (const bool fires : {true, false}) {
    section.rows(fires ? "yes" : "no", [&](Section& row) {
      Neuron::Example& example = examples.emplace_back(Neuron::Example{.fires = fires});
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        double value = 0;
        row.number(inputs[i], value, signed_unit);
        example.inputs[i] = static_cast<float>(value);
      }
    });
  }
  if (examples.empty()) {
    section.refuse("", "needs examples, as yes = [{agitation = 1}] and no = [{}]");
  } else if (const auto trained = Neuron::train(examples)) {
    neuron = *trained;
  } else {
    section.refuse("",
                   "has examples that one neuron cannot separate; it can answer to one range of each input, which "
                   "reaches 0 or an end, so split it in two or remove the examples that disagree");
  }
}

void read_sentence(Section& section, Recipe& recipe) {
  std::string text;
  section.text("sentence", text);
  if (!section.has("sentence")) return;
  std::string error;
  if (!parse_sentence(text, recipe.sentence, error)) return section.refuse("sentence", "is wrong: " + error);
  recipe.placement = Recipe::Placement::sentence;
  for (const Name& name : recipe.sentence.names) {
    if (std::ranges::count(Recipe::roles, name.text) == 0)
      section.refuse("sentence", "is wrong: " + unknown_name(name, Recipe::roles));
    if (name.text == "target") recipe.min_actors = std::max(recipe.min_actors, 2.0);
  }
}

void read_keys(Section& section, Recipe& recipe) {
  section.numbers("key_times", recipe.key_times, any_duration);
  if (std::ranges::adjacent_find(recipe.key_times, std::greater_equal()) != recipe.key_times.end()) {
    section.refuse("key_times", "must rise");
  }
  const auto check_count = [&](std::string_view key, const Keys& keys) {
    if (keys.values.size() > 1 && keys.values.size() != recipe.key_times.size()) {
      section.refuse(section.has(key) ? key : "key_times",
                     "needs one value of " + std::string(key) + ", or one for each of key_times");
    }
  };
  std::array<std::string_view, size_rules.size()> sizes;
  std::ranges::transform(size_rules, sizes.begin(), &SizeRule::name);
  section.choices("size", recipe.size.values, sizes);
  check_count("size", recipe.size);
  const auto keyed = [&](std::string_view key, Keys& keys, const Range& range) {
    section.numbers(key, keys.values, range);
    if (section.has(key) && keys.values.empty()) section.refuse(key, "needs a value");
    check_count(key, keys);
  };
  keyed("bearing", recipe.bearing, {-3600, 3600, "degrees"});
  keyed("elevation", recipe.elevation, {-89, 89, "degrees"});
  keyed("screen_x", recipe.screen_x, signed_unit);
  keyed("screen_y", recipe.screen_y, signed_unit);
  keyed("other_screen_x", recipe.other_screen_x, signed_unit);
  keyed("other_screen_y", recipe.other_screen_y, signed_unit);
  keyed("fov_y", recipe.fov_y, {1, 170, "degrees"});
}

void read_entry(Section& section, const ShotLibrary& library, Recipe& recipe) {
  section.text("class", recipe.shot_class);
  section.texts("favours", recipe.favours);
  section.texts("shuns", recipe.shuns);
  section.text("neuron", recipe.neuron);
  if (!library.neurons.contains(recipe.neuron)) {
    std::string names;
    for (const auto& [name, neuron] : library.neurons) names.append(names.empty() ? "" : ", ").append(name);
    section.refuse("neuron", "must name a neuron: " + names);
  }
  std::optional<Scenery> scenery;
  read_optional_choice(section, "scenery", scenery, scenery_words);
  recipe.scenery = scenery.value_or(recipe.scenery);
  read_optional_choice(section, "kind", recipe.kind, action_kind_words);
  section.number("min_actors", recipe.min_actors, {1, Shot::max_subjects});
  section.number("min_importance", recipe.min_importance, {0, 1});
  section.number("max_speed", recipe.max_speed, {0, 1e6, "m/s"});
  section.number("max_separation", recipe.max_separation, {0, 1e6, "m"});
  section.number("appeal", recipe.appeal, {0, 10});

  section.choice("focus", recipe.focus, {"subject", "target", "all"});
  read_keys(section, recipe);
  if (section.has("bearing")) recipe.placement = Recipe::Placement::spherical;
  if (section.has("other_screen_x")) recipe.placement = Recipe::Placement::two_subject;
  read_sentence(section, recipe);
  if (section.has("bearing") + section.has("other_screen_x") + section.has("sentence") > 1) {
    section.refuse("", "is placed in more than one way; give only one of bearing, other_screen_x and sentence");
  }
  const bool is_pair = recipe.placement == Recipe::Placement::two_subject;
  if (is_pair && recipe.focus == Recipe::Focus::all) section.refuse("focus", "must be one party of a two-subject shot");
  if (is_pair || recipe.focus == Recipe::Focus::target) recipe.min_actors = std::max(recipe.min_actors, 2.0);
  section.number("other_weight", recipe.other_weight, {0, 1});
  section.number("settle_time", recipe.settle_time, {0.1, 60, "s"});
  section.number("min_length", recipe.min_length, any_duration);
  section.number("time_scale", recipe.time_scale, {0, 10});
  section.number("roll", recipe.roll, {-45, 45, "degrees"});
  section.number("handheld", recipe.handheld, {0, 5, "degrees"});
}

void check_classes(Section& section, const ShotLibrary& library, std::string_view key,
                   const std::vector<std::string>& named) {
  if (!section.has(key)) return;
  std::vector<std::string_view> classes;
  classes.reserve(library.recipes.size());
  for (const Recipe& recipe : library.recipes) classes.push_back(recipe.shot_class);
  for (const std::string& name : named) {
    if (std::ranges::count(classes, name) > 0) continue;
    const auto meant = nearest_word(name, classes);
    section.refuse(key, "is wrong: no shot has the class '" + name + "'; " +
                            (meant ? "did you mean '" + std::string(*meant) + "'?"
                                   : "give a shot's class, or its name if it has none"));
  }
}

// A new way of placing a shot replaces the old one, and a file may not give both.
void forget_old_placement(const Section& section, StyleKeys& keys) {
  constexpr std::array placements{"bearing", "other_screen_x", "sentence"};
  if (std::ranges::none_of(placements, [&](const char* key) { return section.has(key); })) return;
  for (const char* key : placements) keys.erase(section.heading(), key);
}

void read_shots(Section& live, ShotLibrary& library) {
  // A shot may name the class of a later one, so classes are checked on a second reading.
  for (const bool all_known : {false, true}) {
    live.tables("shots", [&](std::string_view name, Section& section) {
      auto recipe = std::ranges::find(library.recipes, name, &Recipe::name);
      if (recipe == library.recipes.end()) {
        recipe = library.recipes.emplace(recipe);
        recipe->name = recipe->shot_class = name;
      }
      if (name.size() > Label::max_size) section.refuse("", "has a name of over 31 bytes; shorten it");
      read_entry(section, library, *recipe);
      forget_old_placement(section, library.keys);
      if (!all_known) return;
      check_classes(section, library, "favours", recipe->favours);
      check_classes(section, library, "shuns", recipe->shuns);
      if (recipe->scenery == Scenery::dialogue) library.plans_coverage = false;
    });
  }
}

void read_live(Section& live, ShotLibrary& library) {
  bool standard_shots = true;
  live.flag("standard_shots", standard_shots);
  if (!standard_shots) {
    library.has_standard_shots = library.plans_coverage = false;
    library.recipes.clear();
    library.keys.erase("live", "shots");
  }
  const auto read_neuron = [&](Section& section, std::span<const std::string_view> inputs, Neuron& neuron) {
    read_entry(section, inputs, neuron);
    library.keys.erase(section.heading());  // A neuron is trained on its new examples alone.
  };
  live.table("prefers_rival", [&](Section& section) { read_neuron(section, analyser_inputs, library.prefers_rival); });
  live.table("keeps_current", [&](Section& section) {
    read_neuron(section, std::span(analyser_inputs).first(2), library.keeps_current);
  });
  live.tables("neurons", [&](std::string_view name, Section& section) {
    read_neuron(section, shot_inputs, library.neurons[std::string(name)]);
  });
  read_shots(live, library);
  if (library.recipes.empty()) live.refuse("standard_shots", "is false, so the style needs shots of its own");
}

void read_actions(Section& top, ShotLibrary& library) {
  top.tables("actions",
             [&](std::string_view word, Section& section) { read_entry(section, library.actions[lower_case(word)]); });
}

}  // namespace

std::optional<double> Keys::at(double place) const {
  if (values.size() < 2) return values.empty() ? std::nullopt : std::optional(values[0]);
  const std::size_t before = std::min(static_cast<std::size_t>(place), values.size() - 2);
  return std::lerp(values[before], values[before + 1], place - static_cast<double>(before));
}

double Recipe::least_length() const {
  return min_length == 0 && placement == Placement::sentence ? natural_length(sentence) : min_length;
}

double Recipe::key_place(double seconds) const {
  const auto after = std::ranges::upper_bound(key_times, seconds);
  if (after == key_times.begin()) return 0;
  const auto before = static_cast<double>(after - key_times.begin() - 1);
  return after == key_times.end() ? before : before + (seconds - after[-1]) / (*after - after[-1]);
}

std::shared_ptr<const ShotLibrary> ShotLibrary::standard() {
  auto library = std::make_shared<ShotLibrary>();
  const auto read_top = [&](Section& top) {
    read_actions(top, *library);
    top.table("live", [&](Section& live) { read_live(live, *library); });
  };
  std::string error;
  // A test holds this text free of errors.
  static_cast<void>(Section::read(standard_text, "live.toml", 1, read_top, error));
  library->plans_coverage = true;
  return library;
}

void read_library(Section& top, Style& style) {
  const bool changes = top.has("actions") || top.has("live");
  ShotLibrary library = changes ? *(style.live.library ? style.live.library : ShotLibrary::standard()) : ShotLibrary{};
  read_actions(top, library);
  top.table("actions", [&](Section& actions) {
    actions.skip_the_rest();
    actions.copy_to(library.keys);
  });
  top.table("live", [&](Section& live) {
    read_settings(live, "live", style);
    read_live(live, library);
    live.copy_to(library.keys);
    library.keys.erase("live", "standard_shots");  // Saying true does not bring back shots that were removed.
    if (!library.has_standard_shots) library.keys.set("live", "standard_shots", "false");
  });
  if (changes) style.live.library = std::make_shared<ShotLibrary>(std::move(library));
}

}  // namespace auteur
