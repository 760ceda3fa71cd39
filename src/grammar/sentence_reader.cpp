#include "grammar/sentence_reader.hpp"

#include <utility>

#include "geometry/spelling.hpp"

namespace auteur {

std::string pointer_to(std::string_view text, int word) {
  return "\"" + std::string(text) + "\" (word " + std::to_string(word) + ")";
}

std::string suggestion(const Name& typed, const std::vector<std::string_view>& known, const std::string& advice) {
  std::optional<std::string_view> nearest = nearest_term(typed.onward);
  if (!nearest) nearest = nearest_word(typed.text, known);
  return "; " + (nearest ? "did you mean \"" + std::string(*nearest) + "\"?" : advice);
}

Name SentenceReader::as_name(const Phrase& phrase) const {
  constexpr std::size_t most_phrases = 3;
  const auto rest = std::span(phrases).subspan(&phrase - phrases.data());
  Name name{phrase.text, phrase.word};
  for (const Phrase& each : rest.first(std::min(most_phrases, rest.size()))) name.onward.append(each.text).append(" ");
  return name;
}

const Phrase* SentenceReader::take(Link link) {
  return !at_end() && phrases[next].meaning == Meaning(link) ? &phrases[next++] : nullptr;
}

const Phrase* SentenceReader::take(std::string_view words) {
  const std::size_t count = spelt_by(std::span(phrases).subspan(next), words);
  return count > 0 ? &phrases[std::exchange(next, next + count)] : nullptr;
}

// An event or a cue reads as a string of names, so the fault that it causes is found later than the word itself.
bool SentenceReader::fail(std::string message) {
  error = std::move(message);
  for (const Phrase& phrase : phrases) {
    const std::string_view why = phrase.quoted ? "" : why_unsupported(phrase.text);
    if (why.empty()) continue;
    error = pointer_to(phrase) + " is not supported; " + std::string(why);
    break;
  }
  return false;
}

bool SentenceReader::conflict(const Phrase& a, const Phrase& b, const char* why) {
  return fail(pointer_to(a) + " conflicts with " + pointer_to(b) + "; " + why);
}

bool SentenceReader::expected(const std::string& what, const std::string& advice) {
  if (at_end()) return fail(what + " must follow " + pointer_to(phrases.back()) + "; " + advice);
  const Phrase& found = phrases[next];
  const std::string hint = found.meaning == Meaning{} ? suggestion(as_name(found), spellings(), advice) : "; " + advice;
  return fail("found " + pointer_to(found) + " where " + what + " should be" + hint);
}

}  // namespace auteur
