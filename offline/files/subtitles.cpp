#include "files/subtitles.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/table/numbers.hpp"
#include "files/text.hpp"
#include "geometry/spelling.hpp"
#include "story/conversation.hpp"
#include "story/inference.hpp"

namespace auteur {
namespace {

constexpr std::string_view arrow = "-->";
constexpr std::size_t longest_name = 40, most_speeches = 1'000'000;
constexpr double longest_pause = 10;  // s within one conversation.

// Removes all that lies between `open` and `close`, and those.
void erase_between(std::string& text, char open, char close) {
  std::string kept;
  const std::size_t last_close = text.rfind(close);
  bool inside = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    inside = inside || (text[i] == open && last_close != std::string::npos && i < last_close);
    if (!inside) kept += text[i];
    inside = inside && text[i] != close;
  }
  text = std::move(kept);
}

// Up to three words, none of which begins with a small letter, or one word of any kind. A clock time is not one.
bool looks_like_a_name(std::string_view text) {
  if (text.empty() || text.size() > longest_name || text.find_first_of(",!?\"") != std::string_view::npos ||
      parse_number(text))
    return false;
  const auto spaces = std::ranges::count(text, ' ');
  const auto begins_small = [](char before, char c) { return before == ' ' && c >= 'a' && c <= 'z'; };
  return spaces <= 2 && std::ranges::adjacent_find(text, begins_small) == text.end();
}

// Subtitles write names in capitals, accents and all, and takes with underscores.
std::string folded(std::string_view name) {
  std::string plain = folded_case(name);
  std::ranges::replace(plain, '_', ' ');
  return plain;
}

using Spelling = std::pair<std::string_view, std::string_view>;
constexpr auto references = std::to_array<Spelling>({{"&amp;", "&"},
                                                     {"&lt;", "<"},
                                                     {"&gt;", ">"},
                                                     {"&quot;", "\""},
                                                     {"&apos;", "'"},
                                                     {"&nbsp;", " "},
                                                     {"&lrm;", "\u200E"},
                                                     {"&rlm;", "\u200F"}});
constexpr auto punctuation = std::to_array<Spelling>({{"\u200E", ""},
                                                      {"\u200F", ""},
                                                      {"：", ":"},
                                                      {"（", "("},
                                                      {"）", ")"},
                                                      {"【", "["},
                                                      {"】", "]"},
                                                      {"？", "? "},
                                                      {"！", "! "},
                                                      {"。", ". "},
                                                      {"\u3000", " "},
                                                      {"\u2013", "-"},
                                                      {"\u2014", "-"}});

// Moves the first letter of `text` to `out`, or if one of the spellings begins there, what that stands for.
void move_letter(std::string_view& text, std::span<const Spelling> spellings, std::string& out) {
  const auto known =
      std::ranges::find_if(spellings, [&](const Spelling& each) { return text.starts_with(each.first); });
  out += known != spellings.end() ? known->second : text.substr(0, 1);
  text.remove_prefix(known != spellings.end() ? known->first.size() : 1);
}

std::string with_references_resolved(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const bool is_hex = text.starts_with("&#x") || text.starts_with("&#X");
    const char *end = text.data() + text.size(), *stop = end;
    std::uint32_t code = 0;
    if (text.starts_with("&#")) stop = std::from_chars(&text[1] + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10).ptr;
    if (stop != end && *stop == ';' && code >= ' ' && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF)) {
      const std::array<char32_t, 2> marked{U'\uFEFF', code};
      plain += decode_text({reinterpret_cast<const char*>(marked.data()), sizeof marked}, {}, {}).text;
      text = {stop + 1, end};
    } else {
      move_letter(text, references, plain);
    }
  }
  return plain;
}

// Narrows dashes and the full-width punctuation of Chinese and Japanese, so that names and turns can be found.
std::string narrowed(std::string_view text) {
  std::string narrow;
  while (!text.empty()) move_letter(text, punctuation, narrow);
  return narrow;
}

class SpeechReader {
 public:
  SpeechReader(const std::filesystem::path& name, const Take& take) : name_(name) {
    for (const std::string& actor : take.actors()) cast_.insert(folded(actor));
  }

  void read_line(std::string_view line, std::size_t number) {
    in_note_ = in_note_ || (!cue_ && (line == "NOTE" || line.starts_with("NOTE ")));
    if (line.find(arrow) != std::string_view::npos && !in_note_) {
      end_cue();
      cue_ = timing_of(line, number);
    } else if (line.empty()) {
      end_cue();
      in_note_ = false;
    } else if (cue_) {
      number_ = number;
      if (!shown_.empty()) shown_ += '\n';
      read_voices(line);
    }
  }

  // Those who share a cue share its time, by the length of what they say.
  void end_cue() {
    const std::span shared = std::span(speeches).subspan(first_of_cue_);
    double letters = 0;
    for (const Speech& speech : shared) letters += static_cast<double>(speech.words.size());
    double said = 0;
    for (Speech& speech : shared) {
      speech.start = std::lerp(cue_->first, cue_->second, said / letters);
      said += static_cast<double>(speech.words.size());
      speech.end = std::lerp(cue_->first, cue_->second, said / letters);
    }
    if (!shown_.empty()) lines.push_back({cue_->first, cue_->second, std::exchange(shown_, {})});
    first_of_cue_ = speeches.size();
    cue_.reset();
    is_named_ = false;
  }

  std::vector<Speech> speeches;
  std::vector<SpokenLine> lines;  ///< One for each cue, on the file's clock.

 private:
  [[nodiscard]] std::pair<double, double> timing_of(std::string_view line, std::size_t number) const {
    const std::string_view after = trimmed(line.substr(line.find(arrow) + arrow.size()));
    const auto start = parse_time(trimmed(line.substr(0, line.find(arrow))));
    const auto end = parse_time(after.substr(0, after.find_first_of(" \t")));
    if (!start || !end || start->frames >= 0 || end->frames >= 0)
      throw InputError(name_, number, quotation(line) + " is not a cue's times; write 00:01:02,500 --> 00:01:04,000");
    if (end->seconds < start->seconds)
      throw InputError(name_, number, "the cue ends before it starts; swap or correct its times");
    return {static_cast<double>(start->seconds), static_cast<double>(end->seconds)};
  }

  // WebVTT's <v Ann> and <v.loud Ann>, of which a line may hold several.
  void read_voices(std::string_view line) {
    while (!line.empty()) {
      const std::string_view span = line.substr(0, std::min(line.find("<v", 1), line.size()));
      const std::string_view tag = span.substr(0, span.starts_with("<v") ? span.find('>') : 0);
      const std::string voice =
          narrowed(with_references_resolved(tag.substr(std::min(tag.find_first_of(" \t"), tag.size()))));
      const std::size_t close = std::min(span.find("</v>"), span.size());
      read_turns(span.substr(0, close), trimmed(voice));
      if (close < span.size()) is_named_ = false, read_turns(span.substr(close), "");
      line.remove_prefix(span.size());
    }
  }

  // A dash or an actor's name begins another turn, at the start of the line or after a sentence.
  void read_turns(std::string_view marked_up, std::string_view voice) {
    std::string text(marked_up);
    erase_between(text, '<', '>');
    erase_between(text, '{', '}');
    text = with_references_resolved(text);
    if (!voice.empty()) shown_.append(shown_.empty() || shown_.ends_with('\n') ? "" : " ").append(voice).append(": ");
    shown_ += text;
    text = narrowed(text);
    if (!voice.empty()) return add(std::string(voice), text, false);
    for (std::string_view rest = trimmed(text); !rest.empty();) {
      const bool is_new_turn = rest.starts_with('-') || rest.starts_with(">>");
      if (is_new_turn) rest = trimmed(rest.substr(std::min(rest.find_first_not_of("->"), rest.size())));
      const std::string speaker = take_label(rest, false);
      std::size_t end = 0;
      for (bool turns = false; !turns && end < rest.size();) {
        end = std::min(rest.find_first_of(".?!", end), rest.size() - 1) + 1;
        std::string_view ahead = trimmed(rest.substr(end));
        turns = ahead.starts_with("- ") || ahead.starts_with(">>") || !take_label(ahead, true).empty();
      }
      add(speaker, rest.substr(0, end), is_new_turn);
      rest = trimmed(rest.substr(end));
    }
  }

  // Removes the label of "ANN: Hi", "Ann (softly): Hi", "[Ann] Hi" or "(Ann) Hi", and returns the name in it.
  std::string take_label(std::string_view& words, bool actors_only) const {
    const std::string_view head = words.substr(0, 3 * longest_name);
    const char close = head.starts_with('[') ? ']' : head.starts_with('(') ? ')' : ':';
    const std::size_t end = head.find(close), start = close == ':' ? 0 : 1;
    if (end == std::string_view::npos) return {};
    std::string label(head.substr(start, end - start));
    erase_between(label, '(', ')');
    erase_between(label, '[', ']');
    label = std::string(trimmed(label));
    const std::string_view after = trimmed(words.substr(end + 1));
    const bool has_colon = close == ':' || after.starts_with(':');
    const auto is_digit_at = [&](std::size_t at) { return at < words.size() && words[at] >= '0' && words[at] <= '9'; };
    if (is_digit_at(end - 1) && is_digit_at(end + 1)) return {};
    // Without a colon, what is in brackets may as well be a sound.
    const bool is_stranger =
        !actors_only && looks_like_a_name(label) &&
        (has_colon || ((close == ']' || cast_.empty()) && !after.empty() && (label[0] < 'a' || label[0] > 'z')));
    if (!cast_.contains(folded(label)) && !is_stranger) {
      std::string_view past_sound = after;
      if (close == ':' || after.starts_with('[') || after.starts_with('(')) return {};
      label = take_label(past_sound, actors_only);
      if (!label.empty()) words = past_sound;
      return label;
    }
    words = after.substr(after.starts_with(':') ? 1 : 0);
    return label;
  }

  // Words with no name go on from the last speaker. After a dash it is the other's turn.
  void add(std::string speaker, std::string_view text, bool is_new_turn) {
    std::string words(text);
    erase_between(words, '[', ']');
    erase_between(words, '(', ')');
    words = trimmed(words).starts_with("\u266A") ? "" : std::string(trimmed(words));
    const bool may_hold_a_name = text.starts_with('(') || words.find(": ") != std::string::npos || words.ends_with(':');
    is_named_ = !speaker.empty() || (is_named_ && !is_new_turn && !may_hold_a_name);
    if (speaker.empty() && is_new_turn && !words.empty()) speaker = other_;
    if (!speaker.empty() && folded(speaker) != folded(speaker_)) other_ = speaker_;
    if (!speaker.empty()) speaker_ = std::move(speaker);
    if (words.empty()) return;
    if (speeches.size() == most_speeches)
      throw InputError(name_, number_, "there are over a million cues; split the file");
    if (speeches.size() == first_of_cue_ || speeches.back().speaker != speaker_)
      speeches.push_back({0, 0, speaker_, "", number_});
    speeches.back().words.append(speeches.back().words.empty() ? "" : " ").append(words);
    speeches.back().is_inferred |= !is_named_;
  }

  const std::filesystem::path& name_;
  std::optional<std::pair<double, double>> cue_;
  std::set<std::string> cast_;
  std::size_t first_of_cue_ = 0, number_ = 0;
  bool in_note_ = false, is_named_ = false;
  std::string speaker_, other_;
  std::string shown_;  ///< The text of the cue so far, as a viewer would read it.
};

SpeechReader read_cues(const std::filesystem::path& name, std::string bytes, const Take& take) {
  const std::string text = decode_text(std::move(bytes), name, conventions_of(take).encoding).text;
  SpeechReader reader(name, take);
  std::string_view rest = text;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = trimmed(take_line(rest));
    std::string_view ahead = rest;
    const bool numbers_a_cue = parse_number(line) && take_line(ahead).find(arrow) != std::string_view::npos;
    reader.read_line(numbers_a_cue ? "" : line, number);
  }
  reader.end_cue();
  if (reader.speeches.empty())
    throw InputError(name, "nothing is said in it; give SubRip or WebVTT cues, with their times");
  std::ranges::stable_sort(reader.speeches, {}, &Speech::start);
  return reader;
}

// To whoever answers, or else whoever was answered.
void address(std::vector<Event>& events) {
  for (std::size_t i = 1; i < events.size(); ++i) {
    if (events[i].start - events[i - 1].end > longest_pause) continue;
    events[i].targets =
        events[i].subject != events[i - 1].subject ? std::vector{events[i - 1].subject} : events[i - 1].targets;
  }
  for (std::size_t i = events.size() - 1; i > 0; --i) {
    if (!events[i - 1].targets.empty() || events[i].start - events[i - 1].end > longest_pause) continue;
    events[i - 1].targets =
        events[i].subject != events[i - 1].subject ? std::vector{events[i].subject} : events[i].targets;
  }
}

// A speaker whose head points at one actor for most of a line is speaking to that one, whoever answers.
void address_by_gaze(Event& line, const Take& take) {
  constexpr int looks = 5;
  std::map<std::size_t, int> votes;
  for (int look = 0; look < looks; ++look) {
    const std::vector<ActorState> actors = actors_at(take, std::lerp(line.start, line.end, (look + 1.0) / looks));
    const auto speaker = std::ranges::find(actors, line.subject.index, &ActorState::actor);
    if (speaker == actors.end() || (!speaker->body.head_yaw && !line.targets.empty())) return;
    if (const int seen = looked_at(actors, static_cast<int>(speaker - actors.begin())); seen >= 0)
      ++votes[actors[seen].actor];
  }
  for (const auto& [actor, count] : votes) {
    if (2 * count > looks) line.targets = {{static_cast<std::uint32_t>(actor), 1}};
  }
}

// `inferred` has the lines whose speaker was not named.
void note_doubts(const std::filesystem::path& name, const std::set<std::string>& strangers,
                 const std::vector<std::size_t>& inferred, std::vector<std::string>& notes) {
  if (!strangers.empty())
    notes.push_back(
        fmt::format("the take has no actor {}, so no shot is chosen for those lines", fmt::join(strangers, ", ")));
  if (!inferred.empty()) {
    notes.push_back(fmt::format(
        "{}:{}: no speaker is named here{}, so the last one goes on, or after a dash the one before", name.string(),
        inferred[0], inferred.size() > 1 ? fmt::format(" or in {} more places", inferred.size() - 1) : ""));
  }
}

// Returns the number of actors if the speaker is none of them.
std::size_t speaker_of(const Speech& speech, const std::filesystem::path& name, const Take& take) {
  if (const std::optional<std::size_t> exact = take.find(speech.speaker)) return *exact;
  const std::vector<std::string>& actors = take.actors();
  if (std::ranges::count(actors, folded(speech.speaker), folded) > 1)
    throw InputError(name, speech.line,
                     quotation(speech.speaker) + " could be either of two actors; spell it as the take does");
  return std::ranges::find(actors, folded(speech.speaker), folded) - actors.begin();
}

std::string words_for_stranger(const std::string& speaker, const std::vector<std::string>& actors) {
  if (speaker.empty()) return "nobody named";
  const std::optional<std::string_view> meant = nearest_word(speaker, actors);
  return quotation(speaker) + (meant ? fmt::format(" (did you mean {}?)", quotation(*meant)) : "");
}

// Cues that reach the take's clock time are on that clock, and any others count from its start.
double origin_of(const std::vector<Speech>& speeches, const Take& take) {
  const auto clock = static_cast<double>(conventions_of(take).clock_origin.value_or(0));
  return speeches.back().end >= clock ? clock : 0;
}

}  // namespace

bool is_subtitle_file(const std::filesystem::path& path) {
  return extension_of(path) == ".srt" || extension_of(path) == ".vtt";
}

std::vector<Speech> read_speeches(const std::filesystem::path& name, std::string bytes, const Take& take) {
  return read_cues(name, std::move(bytes), take).speeches;
}

std::vector<SpokenLine> read_lines(const std::filesystem::path& path, const Take& take) {
  SpeechReader reader = read_cues(path, read_file(path), take);
  const double shift = conventions_of(take).events_offset - origin_of(reader.speeches, take);
  for (SpokenLine& line : reader.lines) line.start += shift, line.end += shift;
  return std::move(reader.lines);
}

std::vector<Event> read_subtitles(const std::filesystem::path& name, std::string bytes, const TakePlayer& player,
                                  std::vector<std::string>* notes) {
  const std::vector<std::string>& actors = player.take().actors();
  std::vector<Event> events;
  std::set<std::string> strangers;
  std::vector<std::size_t> inferred;
  const std::vector<Speech> speeches = read_speeches(name, std::move(bytes), player.take());
  const double origin = origin_of(speeches, player.take());
  for (const Speech& speech : speeches) {
    const std::size_t actor = speaker_of(speech, name, player.take());
    if (actor == actors.size()) {
      if (strangers.size() < 8) strangers.insert(words_for_stranger(speech.speaker, actors));
      continue;
    }
    if (speech.is_inferred) inferred.push_back(speech.line);
    const bool shouts = speech.words.ends_with('!');
    const char* const quiet = speech.words.ends_with('?') ? "ask" : "say";
    events.push_back({shouts ? "shout" : quiet,
                      player.id(actor),
                      {},
                      speech.start - origin,
                      speech.end - origin,
                      shouts ? 0.7 : 0.6});
  }
  if (events.empty()) {
    throw InputError(
        name, fmt::format("its speakers, {}, are not actors of the take; begin lines with a name, as in \"{}: Hello\"",
                          fmt::join(strangers, ", "), actors.at(0)));
  }
  if (notes != nullptr) note_doubts(name, strangers, inferred, *notes);
  address(events);
  for (Event& line : events) address_by_gaze(line, player.take());
  return events;
}

}  // namespace auteur
