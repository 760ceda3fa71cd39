#include "edit/note.hpp"

#include <array>
#include <cmath>

#include "geometry/decimal.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"
#include "grammar/sentence.hpp"

namespace auteur {
namespace {

constexpr std::array<std::string_view, 9> note_words{"closer", "wider",  "another", "longer", "shorter",
                                                     "join",   "camera", "lock",    "unlock"};

std::string_view stripped(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

// Returns what is wrong with the words that follow a note's first, or nothing.
std::string read_rest(std::string_view word, std::string_view rest, Note& note) {
  using Kind = Note::Kind;
  if (note.kind == Kind::camera) {
    note.words = rest;
    return rest.empty() ? "camera needs the name of one of the scene's cameras" : "";
  }
  if (note.kind == Kind::longer || note.kind == Kind::shorter) {
    note.amount = decimal_value(stripped(rest.substr(0, rest.size() - (rest.ends_with('s') ? 1 : 0)))).value_or(0);
    return note.amount > 0 && note.amount < longest_step
               ? ""
               : std::string(word) + " needs a number of seconds above 0, such as 0.5";
  }
  if (rest.empty()) return "";
  if (note.kind != Kind::another) return std::string(word) + " takes no more words; give each change a note of its own";
  note.amount = decimal_value(rest).value_or(0);
  return note.amount >= 1 && note.amount == std::floor(note.amount)
             ? ""
             : "another takes only a runner-up's number, such as 2";
}

std::string fault_of_sentence(std::string_view words, std::string_view first) {
  Sentence sentence;
  std::string error;
  if (parse_sentence(words, sentence, error)) return "";
  if (lower_case(words).find(" on ") != std::string::npos) return error;
  if (const auto meant = nearest_word(first, note_words)) return "did you mean '" + std::string(*meant) + "'?";
  return "say closer, wider, another, longer SECONDS, shorter SECONDS, join, camera NAME, lock, unlock, or a shot "
         "sentence such as \"CU on ann\"";
}

}  // namespace

bool parse_note(std::string_view text, Note& note, std::string& error) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos)
    return error = "give a shot, a colon and what is wanted, as in \"7: closer\"", false;
  Note read{std::string(stripped(text.substr(0, colon)))};
  const std::string_view words = stripped(text.substr(colon + 1));
  const std::string first = lower_case(words.substr(0, words.find_first_of(" \t")));
  read.kind = static_cast<Note::Kind>(std::ranges::find(note_words, first) - note_words.begin());
  if (read.kind == Note::Kind::sentence) read.words = words;
  std::string fault = read.kind == Note::Kind::sentence ? fault_of_sentence(words, first)
                                                        : read_rest(first, stripped(words.substr(first.size())), read);
  if (!fault.empty()) return error = std::move(fault), false;
  note = std::move(read);
  return true;
}

bool find_shot(const Edit& edit, std::string_view which, std::size_t& index, std::string& error) {
  const std::string wanted = lower_case(stripped(which));
  const std::optional<double> number = decimal_value(wanted);
  for (std::size_t i = 0; i < edit.shots.size(); ++i) {
    if (number ? *number == static_cast<double>(i + 1) : !wanted.empty() && lower_case(edit.shots[i].name) == wanted)
      return index = i, true;
  }
  error = "there is no shot \"" + std::string(stripped(which)) + "\"; give a shot's name, or its number from 1 to " +
          std::to_string(edit.shots.size());
  return false;
}

}  // namespace auteur
