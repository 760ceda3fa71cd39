// The [replay] table of a style: which cameras there are, and the editor's taste.
#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "auteur/style.hpp"
#include "grammar/sentence.hpp"
#include "story/genre.hpp"

namespace auteur {

/// The key of each Configuration in a camera's table.
inline constexpr std::array<std::string_view, 9> configuration_keys{"PC P0", "PC P+", "P0 S0", "P0 P1",  "P0",
                                                                    "P+",    "S+",    "PC",    "default"};
/// The names that a behaviour's sentences may use.
inline constexpr std::array<std::string_view, 6> behaviour_roles{"PC", "P0", "P1", "S0", "P+", "S+"};

/// One camera's answer to each configuration (section 5.2).
struct Behaviour {
  std::string name;
  ImportanceOf importance = ImportanceOf::action;
  double settle_time = 1.5;                                                    ///< s.
  std::array<std::optional<Sentence>, configuration_keys.size()> sentences{};  ///< There is always one `otherwise`.
};

/// A shot that the user wants over a span of time: a sentence on the actors' own names.
struct Pin {
  double start = 0, end = 0;
  std::string text;
  Sentence sentence;
};

struct ReplayStyle {
  Genre genre = Genre::action;
  double pace = 3;                        ///< s: the median length that shots should have.
  double primary = 0.3, secondary = 0.1;  ///< The importances from which an actor is one or the other.
  double target_significance = 0.7,
         bystander_significance = 0.35;    ///< Of the first target and the rest. A subject's is 1.
  std::array<double, 2> sizes{0.35, 0.9};  ///< The body's height over the frame's, at importance 0 and at 1.
  double size_weight = 0, pair_weight = 0, face_weight = 0, group_weight = 0, stand_appeal = 0;  ///< For a second.
  double variety = 0;       ///< The cost of a cut between two shots of one size.
  bool holds_lens = false;  ///< Whether the style sets a field of view, which every camera then keeps.
  std::vector<Behaviour> cameras{};
  std::vector<Pin> pins{};
  std::string file{};  ///< The style's name, for messages. It is for the caller to set.
};

/// The text of the built-in style of that name, `action` or `dialogue`.
std::optional<std::string_view> built_in_style(std::string_view name);

/// Reads the style's [replay] table over the built-in style of its own genre, or else of `usual`. It fails, and leaves
/// `replay` untouched, only if the table amends a camera that this genre lacks.
[[nodiscard]] Status read_replay_style(const Style& style, Genre usual, ReplayStyle& replay, std::string& error);

/// Whether the [replay] table of `text` can be read over `style` for some genre. If not, `error` is "name:line: cause".
[[nodiscard]] bool check_replay_table(std::string_view text, std::string_view name, const Style& style,
                                      std::string& error);

/// Whether a style sets a field of view. One that a file sets to the default is remembered among the kept [replay]
/// keys.
bool holds_lens(const Style& style);

}  // namespace auteur
