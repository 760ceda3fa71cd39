#include "grammar/vocabulary.hpp"

#include "auteur/sentence.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

struct Spelling {
  std::string_view spelling;
  Meaning meaning;
};

constexpr auto fixed_terms = std::to_array<Spelling>({
    {"on", Link::on},
    {"and", Link::also},
    {",", Link::also},
    {", and", Link::also},
    {"POV", Link::pov},
    {"high angle", Angle::high},
    {"low angle", Angle::low},
    {"front", Profile{0}},
    {"3/4 left", Profile{45}},
    {"left", Profile{90}},
    {"3/4 backleft", Profile{135}},
    {"3/4 left back", Profile{135}},
    {"back", Profile{180}},
    {"3/4 backright", Profile{-135}},
    {"3/4 right back", Profile{-135}},
    {"right", Profile{-90}},
    {"3/4 right", Profile{-45}},
    {"screenleft", ScreenPlace::left},
    {"screencenter", ScreenPlace::centre},
    {"screencentre", ScreenPlace::centre},
    {"center", ScreenPlace::centre},
    {"centre", ScreenPlace::centre},
    {"screenright", ScreenPlace::right},
    {"in foreground", Ground::fore},
    {"foreground", Ground::fore},
    {"in background", Ground::back},
    {"background", Ground::back},
});

constexpr auto terms = [] {
  std::array<Spelling, fixed_terms.size() + 2 * size_rules.size()> all;
  auto* next = std::ranges::copy(fixed_terms, all.data()).out;
  for (std::size_t size = 0; size < size_rules.size(); ++size) {
    *next++ = {size_rules[size].name, static_cast<ShotSize>(size)};
    *next++ = {size_rules[size].long_name, static_cast<ShotSize>(size)};
  }
  return all;
}();

// Words, each between spaces, and why they cannot be used.
constexpr auto unsupported = std::to_array<std::pair<std::string_view, std::string_view>>({
    {" while as ", "a sentence has no cues, so remove it and the event after it"},
    {" enters exits looks moves speaks says uses crosses touches reacts turns stops appears disappears ",
     "a sentence has no events, so say only what the camera does"},
    {" orbit arc whip roll pedestal steadicam rack ", "the moves are pan, dolly, crane, zoom and hold"},
    {" wipe ", "the transitions are cut to, dissolve to and fade in to"},
    {" dutch canted handheld ", "a style's shot can have the keys roll and handheld"},
});

constexpr std::size_t longest_term = 3;  // Words.
constexpr std::string_view blanks = " \t\r\n", word_ends = " \t\r\n,";

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const std::size_t quote_end = text[start] == '"' ? text.find('"', start + 1) : std::string_view::npos;
    std::size_t end = text[start] == ',' ? start + 1 : text.find_first_of(word_ends, start);
    if (quote_end != std::string_view::npos) end = quote_end + 1;
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return words;
}

std::string squeezed(std::string_view text) {
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char c) { return c == '/' || c == '-' || blanks.find(c) != std::string_view::npos; });
  return letters;
}

Meaning meaning_of(std::string_view text) {
  const std::string letters = squeezed(text);
  // NOLINTNEXTLINE(readability-qualified-auto): only some libraries make an array's iterator a pointer.
  const auto term = std::ranges::find(terms, letters, [](const Spelling& known) { return squeezed(known.spelling); });
  return term == terms.end() ? Meaning{} : term->meaning;
}

}  // namespace

std::vector<Phrase> phrases_of(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  std::vector<Phrase> phrases;
  int number = 1;
  for (std::size_t first = 0; first < words.size();) {
    std::size_t count = std::min(longest_term, words.size() - first);
    const auto run = [&] { return std::string_view(words[first].begin(), words[first + count - 1].end()); };
    while (count > 1 && meaning_of(run()) == Meaning{}) --count;
    std::string_view typed = run();
    const bool quoted = typed.size() > 2 && typed.starts_with('"') && typed.ends_with('"');
    if (quoted) typed = typed.substr(1, typed.size() - 2);
    phrases.push_back({meaning_of(run()), std::string(typed), number, quoted});
    for (; count > 0; --count) number += words[first++] == "," ? 0 : 1;
  }
  return phrases;
}

std::size_t spelt_by(std::span<const Phrase> phrases, std::string_view words) {
  const std::string wanted = squeezed(words);
  std::string letters;
  for (std::size_t count = 0; count < phrases.size() && !phrases[count].quoted && wanted.starts_with(letters);) {
    letters += squeezed(phrases[count++].text);
    if (letters == wanted) return count;
  }
  return 0;
}

std::string_view why_unsupported(std::string_view word) {
  const std::string spaced = ' ' + squeezed(word) + ' ';
  for (const auto& [words, why] : unsupported) {
    if (words.find(spaced) != std::string_view::npos) return why;
  }
  return "";
}

std::vector<std::string_view> spellings() {
  constexpr std::string_view then = "then ";
  std::vector<std::string_view> all(terms.size());
  std::ranges::transform(terms, all.begin(), &Spelling::spelling);
  all.reserve(all.size() + sentence_terms().size());
  for (const Term& term : sentence_terms()) {
    const std::string_view words = term.words;
    all.push_back(words.substr(words.starts_with(then) ? then.size() : 0));
  }
  return all;
}

std::optional<std::string_view> nearest_term(std::string_view text) {
  constexpr std::size_t letters_a_slip = 5;
  const std::vector<std::string_view> words = words_of(text);
  std::optional<std::string_view> nearest;
  std::size_t least = std::string::npos;
  for (std::size_t count = std::min(longest_term, words.size()); count > 1; --count) {
    const std::string typed = squeezed(std::string_view(words[0].begin(), words[count - 1].end()));
    for (const std::string_view spelling : spellings()) {
      const std::size_t edits = edit_distance(typed, squeezed(spelling));
      if (edits > 0 && edits < least && edits <= typed.size() / letters_a_slip) nearest = spelling, least = edits;
    }
  }
  return nearest;
}

std::string_view spelling_of(const Meaning& meaning) {
  // NOLINTNEXTLINE(readability-qualified-auto): only some libraries make an array's iterator a pointer.
  const auto term = std::ranges::find(terms, meaning, &Spelling::meaning);
  return term == terms.end() ? "" : term->spelling;
}

}  // namespace auteur
