#include "directors/adaptive/model_file.hpp"

#include <algorithm>
#include <cmath>

#include "auteur/adaptive.hpp"
#include "geometry/decimal.hpp"
#include "geometry/refusal.hpp"
#include "settings/section.hpp"

namespace auteur {
namespace {

constexpr int history_version = 1;
constexpr Range any_number{-greatest_statistic, greatest_statistic}, any_count{0, greatest_statistic}, share{0, 1};

std::string toml(double number) { return exact_decimal_text(number); }

std::string toml(std::string_view word) {
  std::string text = "\"";
  for (const char letter : word) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    const auto code = static_cast<unsigned char>(letter);
    if (letter == '"' || letter == '\\') text += '\\';
    if (code < ' ' || code == 0x7F) {
      text += std::string("\\u00") + digits[code / 16] + digits[code % 16];
    } else {
      text += letter;
    }
  }
  return text + '"';
}

template <class Value>
std::string toml(const std::vector<Value>& values) {
  constexpr std::size_t line_of = 6;
  std::string text = "[";
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i > 0) text += i % line_of == 0 ? ",\n  " : ", ";
    text += toml(values[i]);
  }
  return text + "]";
}

template <class Value>
std::string line(std::string_view key, const Value& value) {
  return std::string(key) + " = " + toml(value) + "\n";
}

void require(Section& section, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (!section.has(key)) section.refuse(key, "is missing; the file is damaged, cut short, or of another kind");
  }
}

void read_end(Section& top) {
  require(top, {"version", "end"});
  top.table("end", [](Section&) {});
}

void read_shares(Section& section, std::string_view key, KindShares& value) {
  section.texts("kinds", value.kinds);
  section.numbers(key, value.shares, share);
  if (value.kinds.size() != value.shares.size()) section.refuse(key, "must have one number for each of the kinds");
}

void read_habit(Section& section, const HabitModel& learned, Habit& habit) {
  require(section, {"name", "speed", "far", "kinds", "shares"});
  section.text("name", habit.name);
  section.number("speed", habit.speed, any_number);
  section.number("far", habit.far_share, any_count);
  read_shares(section, "shares", habit.looks);
  habit.profile = learned.profile_of(habit);
  section.table("profile", [&](Section& designed) {
    designed.number("elevation", habit.profile.elevation, {-30, 85, "degrees"});
    designed.number("distance", habit.profile.distance, {0.25, 4});
    designed.number("pace", habit.profile.pace, {0.25, 4});
    read_shares(designed, "weights", habit.profile.weights);
  });
}

void read_input(Section& section, const HabitModel& learned, NetworkInput& input) {
  require(section, {"statistic", "step", "low", "high"});
  const std::vector<std::string_view> names(learned.statistics.begin(), learned.statistics.end());
  section.choice("statistic", input.statistic, names);
  int step = 0;
  section.choice("step", step, Tally::step_names);
  input.step = static_cast<Tally::Step>(step);
  section.number("low", input.low, any_number);
  section.number("high", input.high, any_number);
  if (input.high <= input.low) section.refuse("high", "must be above low");
}

void read_area(Section& section, const HabitModel& learned, AreaHabits& area) {
  require(section, {"name", "commonest", "behaviours"});
  section.text("name", area.name);
  section.rows("behaviours", [&](Section& row) { read_habit(row, learned, area.habits.emplace_back()); });
  std::vector<std::string_view> names;
  names.reserve(area.habits.size());
  for (const Habit& habit : area.habits) names.emplace_back(habit.name);
  auto& [inputs, network, commonest] = area.predictor;
  section.choice("commonest", commonest, names);
  section.rows("inputs", [&](Section& row) { read_input(row, learned, inputs.emplace_back()); });
  std::vector<double> hidden;
  section.numbers("hidden", hidden, {1, Perceptron::widest});
  section.numbers("weights", network.weights, any_number);
  if (inputs.empty() && network.weights.empty()) return;

  network.layers = {static_cast<int>(inputs.size())};
  for (const double width : hidden) network.layers.push_back(static_cast<int>(width));
  network.layers.push_back(static_cast<int>(area.habits.size()));
  if (std::ssize(network.layers) > Perceptron::most_layers || std::ranges::max(network.layers) > Perceptron::widest) {
    section.refuse("hidden", "describes a network of over 2 hidden layers, or over 32 neurons in a layer");
  } else if (network.weights.size() != network.weight_count()) {
    section.refuse("weights", "has " + std::to_string(network.weights.size()) + " numbers where the network needs " +
                                  std::to_string(network.weight_count()) + "; learn the model again");
  }
}

std::string area_text(const HabitModel& learned, const AreaHabits& area) {
  const auto& [inputs, network, commonest] = area.predictor;
  std::string text = "\n[[areas]]\n" + line("name", area.name) + line("commonest", area.habits[commonest].name);
  if (!inputs.empty()) {
    text += "inputs = [\n";
    for (const NetworkInput& input : inputs) {
      text += "  { statistic = " + toml(learned.statistics[input.statistic]) +
              ", step = " + toml(Tally::step_names.at(static_cast<std::size_t>(input.step))) +
              ", low = " + toml(input.low) + ", high = " + toml(input.high) + " },\n";
    }
    text += "]\n" + line("hidden", std::vector<double>(network.layers.begin() + 1, network.layers.end() - 1)) +
            line("weights", network.weights);
  }
  for (const Habit& habit : area.habits) {
    text += "\n[[areas.behaviours]]\n" + line("name", habit.name) + line("speed", habit.speed) +
            line("far", habit.far_share) + line("kinds", habit.looks.kinds) + line("shares", habit.looks.shares);
  }
  return text;
}

void read_area_history(Section& section, const HabitModel& learned, std::vector<AreaHistory>& history) {
  require(section, {"name", "stays", "trust"});
  std::string name;
  AreaHistory known{.past = std::vector<Tally>(learned.statistics.size())};
  section.text("name", name);
  section.number("stays", known.stays, any_count);
  section.number("trust", known.trust, share);
  section.rows("statistics", [&](Section& row) {
    require(row, {"name", "stays", "last", "before_last", "average"});
    std::string statistic;
    Tally tally;
    row.text("name", statistic);
    row.number("stays", tally.stays, any_count);
    row.number("last", tally.last, any_number);
    row.number("before_last", tally.before_last, any_number);
    row.number("average", tally.average, any_number);
    tally.stays = std::floor(tally.stays);
    const auto found = std::ranges::find(learned.statistics, statistic);
    if (found != learned.statistics.end()) known.past[found - learned.statistics.begin()] = tally;
  });
  const auto found = std::ranges::find(learned.areas, name, &AreaHabits::name);
  if (found != learned.areas.end()) history[found - learned.areas.begin()] = known;
}

}  // namespace

Status read_model(std::string_view text, std::string_view name, PlayerModel& model, std::string& error) {
  auto learned = std::make_shared<HabitModel>();
  const auto read = [&](Section& top) {
    read_end(top);
    require(top, {"statistics", "mean_speed", "max_far", "areas"});
    top.texts("statistics", learned->statistics);
    top.number("shortest_stay", learned->shortest_stay, {0, 1e6, "s"});
    top.number("reach", learned->reach, {0.01, 1e6, "m"});
    top.number("mean_speed", learned->mean_speed, any_number);
    top.number("max_far", learned->max_far, any_count);
    top.rows("areas", [&](Section& row) { read_area(row, *learned, learned->areas.emplace_back()); });
  };
  if (!Section::read(text, name, HabitModel::version, read, error)) return bad_value("the model cannot be read");
  model.learned = std::move(learned);
  return {};
}

std::string model_text(const HabitModel& learned) {
  std::string text = "# How players look about, from `auteur learn`.\n" + line("version", HabitModel::version) +
                     line("statistics", learned.statistics) + line("shortest_stay", learned.shortest_stay) +
                     line("reach", learned.reach) + line("mean_speed", learned.mean_speed) +
                     line("max_far", learned.max_far);
  for (const AreaHabits& area : learned.areas) text += area_text(learned, area);
  return text + "\n[end]\n";
}

std::vector<AreaHistory> blank_history(const HabitModel& learned) {
  return {learned.areas.size(), AreaHistory{.past = std::vector<Tally>(learned.statistics.size())}};
}

std::string history_text(const HabitModel& learned, std::span<const AreaHistory> history) {
  std::string text = line("version", history_version);
  for (std::size_t area = 0; area < history.size(); ++area) {
    const auto& [stays, trust, past] = history[area];
    text += "[[areas]]\n" + line("name", learned.areas[area].name) + line("stays", stays) + line("trust", trust);
    for (std::size_t i = 0; i < past.size(); ++i) {
      text += "[[areas.statistics]]\n" + line("name", learned.statistics[i]) + line("stays", past[i].stays) +
              line("last", past[i].last) + line("before_last", past[i].before_last) + line("average", past[i].average);
    }
  }
  return text + "[end]";
}

std::optional<std::vector<AreaHistory>> read_history(std::string_view text, const HabitModel& learned,
                                                     std::string& error) {
  std::vector<AreaHistory> history = blank_history(learned);
  const auto read = [&](Section& top) {
    read_end(top);
    top.rows("areas", [&](Section& row) { read_area_history(row, learned, history); });
  };
  if (!Section::read(text, "history", history_version, read, error)) return std::nullopt;
  return history;
}

}  // namespace auteur
