#include "grammar/sentence.hpp"

#include "geometry/spelling.hpp"
#include "grammar/sentence_reader.hpp"

namespace auteur {
namespace {

using Verb = CameraMove::Verb;
template <class Meant>
using Word = std::pair<std::string_view, Meant>;

constexpr std::size_t longest_text = 2000;
constexpr int unsaid_sizes = 2;  // The sizes that a move in or out passes through, if it names none.
constexpr const char* move_example = "write a move such as \"then dolly in to CU on ann\"";

constexpr auto transitions = std::to_array<Word<Transition>>({
    {"cut to", Transition::cut},
    {"dissolve to", Transition::dissolve},
    {"fade in to", Transition::fade_in},
    {"fade in on", Transition::fade_in},
    {"fade in", Transition::fade_in},
});
constexpr auto verbs = std::to_array<Word<Verb>>({
    {"pan", Verb::pan},
    {"tilt", Verb::pan},
    {"dolly", Verb::dolly},
    {"track", Verb::dolly},
    {"push", Verb::dolly},
    {"pull", Verb::dolly},
    {"crane", Verb::crane},
    {"zoom", Verb::zoom},
    {"hold", Verb::hold},
});

constexpr auto speeds =
    std::to_array<Word<CameraMove::Speed>>({{"slow", CameraMove::Speed::slow}, {"quick", CameraMove::Speed::quick}});
constexpr auto upward_ways = std::to_array<Word<int>>({{"up", 1}, {"down", -1}});
constexpr auto rightward_ways = std::to_array<Word<int>>({{"right", 1}, {"left", -1}});
constexpr auto inward_ways = std::to_array<Word<int>>({{"in", 1}, {"out", -1}, {"back", -1}});

// Passes over the first of `words` that is next, and sets `meant` to its meaning. It returns null if none is.
template <class Meant, std::size_t Count>
const Phrase* take_one_of(SentenceReader& in, const std::array<Word<Meant>, Count>& words, Meant& meant) {
  for (const auto& [spelling, meaning] : words) {
    if (const Phrase* phrase = in.take(spelling)) return meant = meaning, phrase;
  }
  return nullptr;
}

// The words of a move, as far as its composition.
struct MoveWords {
  CameraMove move;
  const Phrase *speed = nullptr, *verb = nullptr, *across = nullptr, *rise = nullptr, *depth = nullptr, *link = nullptr;
};

MoveWords take_move_words(SentenceReader& in) {
  MoveWords words;
  CameraMove& move = words.move;
  words.speed = take_one_of(in, speeds, move.speed);
  words.verb = take_one_of(in, verbs, move.verb);
  if (words.verb == nullptr) return words;
  words.rise = take_one_of(in, upward_ways, move.upward);
  words.across = take_one_of(in, rightward_ways, move.rightward);
  if (in.sees("into")) {  // This is also how "in to" is spelt.
    words.link = words.depth = in.take("into");
    move.inward = 1;
    return words;
  }
  words.depth = take_one_of(in, inward_ways, move.inward);
  words.link = in.take("with");
  move.follows = words.link != nullptr;
  if (!move.follows) words.link = in.take("to");
  return words;
}

// Each step returns false once it has set the error.
class Parser {
 public:
  explicit Parser(std::string_view text) : in(text) {}

  bool parse() {
    if (in.at_end()) return in.fail(std::string("the sentence is empty; ") + SentenceReader::example);
    if (!read_opening()) return false;
    while (!in.at_end()) {
      if (!read_move()) return false;
    }
    return true;
  }

  SentenceReader in;
  Sentence sentence;

 private:
  bool read_opening() {
    take_one_of(in, transitions, sentence.transition);
    if (in.next == 0 && (in.sees("fade") || in.sees("dissolve") || in.sees("cut"))) {
      return in.fail(pointer_to(in.phrases[0]) +
                     " is not supported in that form; the transitions are cut to, dissolve to and fade in to");
    }
    MoveWords words = take_move_words(in);
    const bool moves = words.verb != nullptr || words.speed != nullptr;
    if (moves && !check_words(words)) return false;
    if (moves && !words.move.follows) {
      return in.fail(pointer_to(*words.verb) +
                     " needs a picture to start from; write one such as \"MS on ann then dolly in to CU on ann\"");
    }
    if (!read_composition(in, true, sentence.names, sentence)) return false;
    if (!moves) return true;
    if (sentence.is_pov()) return in.fail(pointer_to(*words.verb) + " cannot carry a POV, which goes with its viewer");
    words.move.opens = true;
    words.move.to = sentence;
    sentence.moves.push_back(words.move);
    return true;
  }

  bool check_words(const MoveWords& words) {
    const CameraMove& move = words.move;
    if (words.verb == nullptr && !in.at_end()) {
      const Phrase& found = in.phrases[in.next];
      return in.fail("found " + pointer_to(found) + " where a move should be" +
                     suggestion(in.as_name(found), {},
                                "a sentence is one shot, whose moves are pan, dolly, crane, zoom and hold"));
    }
    if (words.verb == nullptr) return in.expected("a move", move_example);
    const auto lacks = [&](const Phrase* phrase, const char* why) {
      return phrase == nullptr || in.conflict(*phrase, *words.verb, why);
    };
    const auto needs = [&](const Phrase* phrase, const char* what) {
      return phrase != nullptr || in.fail(pointer_to(*words.verb) + " needs " + what + "; " + move_example);
    };
    const Phrase* with = move.follows ? words.link : nullptr;
    const Phrase* level_way = words.across != nullptr ? words.across : words.depth;
    bool sound = true;
    switch (move.verb) {
      case Verb::pan:
        sound = lacks(words.depth, "a pan goes left, right, up or down");
        break;
      case Verb::dolly:
        sound = lacks(words.rise, "a dolly goes left, right, in or out, and a crane up or down");
        break;
      case Verb::crane:
        sound = needs(words.rise, "up or down") && lacks(words.depth, "a crane goes up or down, then left or right");
        break;
      case Verb::zoom:
        sound = needs(words.depth, "in or out") && lacks(words.across, "a zoom goes in or out") &&
                lacks(words.rise, "a zoom goes in or out") && lacks(with, "a zoom goes to a picture");
        break;
      case Verb::hold:
        return std::ranges::all_of(std::array{words.speed, level_way, words.rise, with},
                                   [&](const Phrase* phrase) { return lacks(phrase, "a hold does not move"); });
    }
    return sound && needs(words.link, "\"to\" or \"with\", and a subject");
  }

  bool read_move() {
    in.take(Link::also);
    in.take("then");
    Composition before = sentence.moves.empty() ? sentence : sentence.moves.back().to;
    if (before.is_pov()) {  // Once the camera moves, it no longer goes with the viewer.
      const auto parts = before.parts;
      before.parts.clear();
      for (const NamedPart& part : std::span(parts).subspan(1)) before.parts.push(part);
    }
    if (in.take("focus on") != nullptr) return read_focus_pull(before);
    MoveWords words = take_move_words(in);
    if (!check_words(words)) return false;
    CameraMove& move = words.move;
    if (words.link == nullptr) {
      move.to = before;
      if (!in.at_end() && !sees_move(in)) return in.expected("\"to\"", move_example);
    } else if (!read_composition(in, false, sentence.names, move.to) || !settle_size(words, before)) {
      return false;
    }
    sentence.moves.push_back(move);
    return true;
  }

  bool read_focus_pull(const Composition& before) {
    const Phrase* name = in.take<std::monostate>();
    if (name == nullptr) return in.expected("a name", "write a focus such as \"focus on bob\"");
    const NamedPart* part = std::ranges::find(before.parts, lower_case(name->text), [&](const NamedPart& each) {
      return lower_case(sentence.names[each.name].text);
    });
    if (part == before.parts.end())
      return in.fail(pointer_to(*name) + " is not in the picture; focus on one of its subjects");
    sentence.moves.emplace_back(CameraMove{.to = before}).to.focus = part->name;
    return in.at_end() || sees_move(in) || in.expected("a move", move_example);
  }

  // Fills in what the new composition leaves out, and refuses one that the move cannot lead to.
  bool settle_size(MoveWords& words, const Composition& before) {
    CameraMove& move = words.move;
    Composition& to = move.to;
    const auto contradicts = [&](const Phrase* phrase, const char* why) {
      return in.fail(pointer_to(*phrase) + " conflicts with the picture after it; " + why);
    };
    if (to.fov_y && move.verb != Verb::zoom && to.fov_y != before.fov_y)
      return contradicts(words.verb, "only a zoom changes the lens, so name the lens at the start");
    if (move.upward != 0 && move.verb == Verb::crane && to.angle != before.angle &&
        to.angle == (move.upward > 0 ? Angle::low : Angle::high))
      return contradicts(words.rise, "a crane goes up to a high angle, and down to a low one");
    if (to.fov_y && before.fov_y && move.verb == Verb::zoom && (*before.fov_y - *to.fov_y) * move.inward <= 0)
      return contradicts(words.depth, "a zoom goes in to a longer lens, and out to a shorter one");

    // Whoever the camera is on goes on leading a group that they join, so that they stay in the picture on the way.
    NamedPart* stays = std::ranges::find(to.parts, before.parts[0].name, &NamedPart::name);
    if (stays != to.parts.end() && stays->mention == 0) std::swap(to.parts[0], *stays);
    const bool same_lead = to.parts[0].name == before.parts[0].name;
    const int was = static_cast<int>(before.mentions[0].size.value_or(ShotSize::ms));
    std::optional<ShotSize>& size = to.mentions[0].size;
    if (move.follows && !size) {
      const auto is_shown = [&](const NamedPart& part) { return before.part_of(part.name) != nullptr; };
      if (same_lead && std::ranges::all_of(to.parts, is_shown)) to = before;
      if (!size) size = static_cast<ShotSize>(was);
    } else if (!size) {
      size = static_cast<ShotSize>(std::clamp(was - unsaid_sizes * move.inward, 0, static_cast<int>(ShotSize::els)));
    } else if (same_lead && before.mentions[0].size && to.parts.size() == before.parts.size() &&
               (was - static_cast<int>(*size)) * move.inward < 0) {
      return contradicts(words.depth, "a move goes in to a closer size, and out to a wider one");
    }
    if (!to.fov_y && move.verb != Verb::zoom) to.fov_y = before.fov_y;
    return true;
  }
};

}  // namespace

// Without "then", only a whole move counts, since its words may be the names of actors.
bool sees_move(SentenceReader& reader) {
  const std::size_t start = reader.next;
  reader.take(Link::also);
  const bool found = reader.sees("then") || take_move_words(reader).link != nullptr;
  reader.next = start;
  return found;
}

bool parse_sentence(std::string_view text, Sentence& sentence, std::string& error) {
  if (text.size() > longest_text) {
    error.assign("the sentence is over ")
        .append(std::to_string(longest_text))
        .append(" characters long; ")
        .append(SentenceReader::example);
    return false;
  }
  Parser parser(text);
  if (!parser.parse()) {
    error = std::move(parser.in.error);
    return false;
  }
  sentence = std::move(parser.sentence);
  return true;
}

}  // namespace auteur
