#include "files/subtitles.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <span>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/table/numbers.hpp"
#include "files/text.hpp"
#include "geometry/spelling.hpp"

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

struct SpokenLine {
  std::string speaker, words;
  bool is_new_turn = false;
};

SpokenLine spoken_line(std::string_view line) {
  SpokenLine spoken{.words = std::string(line)};
  if (const std::size_t voice = line.find("<v"); voice != std::string_view::npos) {
    const std::string_view tag = line.substr(voice, line.find('>', voice) - voice);
    spoken.speaker = trimmed(tag.substr(std::min(tag.find(' '), tag.size())));
  }
  erase_between(spoken.words, '<', '>');
  erase_between(spoken.words, '{', '}');
  std::string_view words = trimmed(spoken.words);
  for (const std::string_view dash : {"-", "\u2013", "\u2014", ">>", "&gt;&gt;"}) {
    if (words.starts_with(dash)) words = trimmed(words.substr(dash.size())), spoken.is_new_turn = true;
  }
  // "[Ann] Hello", "ANN: Hello" or "Ann (softly): Hello".
  const bool bracketed = words.starts_with('[');
  const std::size_t end = words.find(bracketed ? ']' : ':');
  std::string label(end == std::string_view::npos ? "" : words.substr(bracketed ? 1 : 0, end - (bracketed ? 1 : 0)));
  erase_between(label, '(', ')');
  const bool in_a_clock_time =
      !bracketed && end > 0 && end < words.size() - 1 && std::isdigit(static_cast<unsigned char>(words[end + 1])) != 0;
  const bool is_a_sound =
      bracketed && (label.empty() || (label[0] >= 'a' && label[0] <= 'z' && words.substr(end + 1, 1) != ":") ||
                    end + 1 == words.size());
  if (spoken.speaker.empty() && looks_like_a_name(trimmed(label)) && !in_a_clock_time && !is_a_sound) {
    spoken.speaker = trimmed(label);
    words.remove_prefix(end + (words.substr(end + 1, 1) == ":" ? 2 : 1));
  }
  std::string bare(words);
  erase_between(bare, '[', ']');
  erase_between(bare, '(', ')');
  spoken.words = trimmed(bare).starts_with("\u266A") ? "" : trimmed(bare);
  return spoken;
}

class SpeechReader {
 public:
  explicit SpeechReader(const std::filesystem::path& name) : name_(name) {}

  void read_line(std::string_view line, std::size_t number) {
    in_note_ = in_note_ || (!cue_ && (line == "NOTE" || line.starts_with("NOTE ")));
    if (line.find(arrow) != std::string_view::npos && !in_note_) {
      end_cue();
      cue_ = timing_of(line, number);
    } else if (line.empty()) {
      end_cue();
      in_note_ = false;
    } else if (cue_) {
      add(spoken_line(line), number);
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
    first_of_cue_ = speeches.size();
    cue_.reset();
  }

  std::vector<Speech> speeches;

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

  // A line with no name goes on from the last. After a dash it is the other's turn.
  void add(SpokenLine line, std::size_t number) {
    if (line.speaker.empty() && line.is_new_turn && !line.words.empty()) line.speaker = other_;
    const bool changes = !line.speaker.empty() && line.speaker != speaker_;
    if (changes) other_ = std::exchange(speaker_, line.speaker);
    if (line.words.empty()) return;
    if (speeches.size() > first_of_cue_ && speeches.back().speaker == speaker_) {
      speeches.back().words.append(" ").append(line.words);
    } else if (speeches.size() < most_speeches) {
      speeches.push_back({0, 0, speaker_, std::move(line.words), number});
    } else {
      throw InputError(name_, number, "there are over a million cues; split the file");
    }
  }

  const std::filesystem::path& name_;
  std::optional<std::pair<double, double>> cue_;
  std::size_t first_of_cue_ = 0;
  bool in_note_ = false;
  std::string speaker_, other_;
};

// Subtitles write names in capitals, accents and all, and takes with underscores.
std::string folded(std::string_view name) {
  std::string plain = lower_case(name);
  std::ranges::replace(plain, '_', ' ');
  for (std::size_t i = 1; i < plain.size(); ++i) {
    const auto byte = static_cast<unsigned char>(plain[i]);
    if (plain[i - 1] == '\xC3' && byte >= 0x80 && byte <= 0x9E) plain[i] = static_cast<char>(byte + 0x20);
  }
  return plain;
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

}  // namespace

bool is_subtitle_file(const std::filesystem::path& path) {
  return extension_of(path) == ".srt" || extension_of(path) == ".vtt";
}

std::vector<Speech> read_speeches(const std::filesystem::path& name, std::string bytes) {
  const std::string text = decode_text(std::move(bytes), name).text;
  SpeechReader reader(name);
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
  std::ranges::sort(reader.speeches, {}, [](const Speech& speech) { return std::pair(speech.start, speech.line); });
  return std::move(reader.speeches);
}

std::vector<Event> read_subtitles(const std::filesystem::path& name, std::string bytes, const TakePlayer& player,
                                  std::vector<std::string>* notes) {
  const std::vector<std::string>& actors = player.take().actors();
  std::vector<Event> events;
  std::set<std::string> strangers;
  for (const Speech& speech : read_speeches(name, std::move(bytes))) {
    const std::size_t actor = player.take()
                                  .find(speech.speaker)
                                  .value_or(std::ranges::find(actors, folded(speech.speaker), folded) - actors.begin());
    if (actor == actors.size()) {
      if (strangers.size() < 8) strangers.insert(speech.speaker.empty() ? "nobody named" : quotation(speech.speaker));
      continue;
    }
    const bool shouts = speech.words.ends_with('!');
    events.push_back({shouts                        ? "shout"
                      : speech.words.ends_with('?') ? "ask"
                                                    : "say",
                      player.id(actor),
                      {},
                      speech.start,
                      speech.end,
                      shouts ? 0.7 : 0.6});
  }
  if (events.empty()) {
    throw InputError(
        name, fmt::format("its speakers, {}, are not actors of the take; begin lines with a name, as in \"{}: Hello\"",
                          fmt::join(strangers, ", "), actors.at(0)));
  }
  if (notes != nullptr && !strangers.empty())
    notes->push_back(
        fmt::format("the lines of {} are left out, since the take has no such actor", fmt::join(strangers, ", ")));
  address(events);
  return events;
}

}  // namespace auteur
