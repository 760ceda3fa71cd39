#include "geometry/spelling.hpp"
#include "grammar/sentence_reader.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_names_listed = 20;
// Words that open a transition or a move, or link one to its composition.
constexpr auto move_words = std::to_array<std::string_view>(
    {"pan", "tilt", "dolly", "track", "crane", "zoom", "hold", "slow", "quick", "to", "with"});
constexpr auto transition_words = std::to_array<std::string_view>({"cut", "dissolve", "fade"});

std::vector<std::string_view> actor_names(const Stage& stage) {
  std::vector<std::string_view> names;
  for (const Actor& actor : Roster::of(stage).actors) {
    if (actor.generation % 2 == 1 && !actor.name.empty()) names.push_back(actor.name);
  }
  return names;
}

}  // namespace

std::string unknown_name(const Name& name, std::span<const std::string_view> known) {
  const std::string pointer = pointer_to(name.text, name.word);
  if (const std::string_view why = why_unsupported(name.text); !why.empty())
    return pointer + " is not supported; " + std::string(why);
  if (std::ranges::count(move_words, lower_case(name.text)) > 0)
    return pointer + " is not part of a whole move; write one such as \"then dolly in to CU on ann\"";
  if (std::ranges::count(transition_words, lower_case(name.text)) > 0)
    return pointer + " is not supported there; a sentence is one shot, and only opens with a transition";
  std::vector<std::string_view> words(known.begin(), known.end());
  std::string choices = known.empty() ? "there are no names to choose from" : "choose from ";
  for (std::size_t i = 0; i < std::min(known.size(), most_names_listed); ++i)
    choices.append(i == 0 ? "" : ", ").append(known[i]);
  if (known.size() > most_names_listed) choices += " and others";
  for (const std::string_view term : spellings()) words.push_back(term);
  return pointer + " is neither an actor nor a term" + suggestion(name, words, choices);
}

bool cast_by_name(const Sentence& sentence, const Stage& stage, Casting& casting, std::string& error) {
  const std::vector<std::string_view> known = actor_names(stage);
  Casting found;
  for (const Name& name : sentence.names) {
    std::optional<ActorId> actor = stage.find(name.text);
    const auto alike = [&](std::string_view other) { return lower_case(other) == lower_case(name.text); };
    if (!actor && std::ranges::count_if(known, alike) == 1) actor = stage.find(*std::ranges::find_if(known, alike));
    if (!actor || std::ranges::count(found, *actor, &Role::actor) > 0) {
      error = actor ? pointer_to(name.text, name.word) + " is named twice; name each actor once"
                    : unknown_name(name, known);
      return false;
    }
    found.push({found.size(), *actor});
  }
  casting = found;
  return true;
}

}  // namespace auteur
