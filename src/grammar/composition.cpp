#include <cstdlib>

#include "geometry/spelling.hpp"
#include "grammar/sentence_reader.hpp"

namespace auteur {
namespace {

constexpr double sensor_height = 24;                   // mm, of a full frame.
constexpr int shortest_lens = 8, longest_lens = 1200;  // mm

constexpr int shoulder_sizes = 2;        // The sizes by which a shoulder is closer than whoever is seen over it.
constexpr float shoulder_bearing = 150;  // Degrees.

// A name by which a crew knows a shot.
struct UsualName {
  std::string_view words;
  ShotSize size;
  int subjects = 0;  // How many it is of, if the name says so.
};

// A longer name comes before any that it starts with.
constexpr auto usual_names = std::to_array<UsualName>({
    {"two shot", ShotSize::ms, 2},
    {"2 shot", ShotSize::ms, 2},
    {"three shot", ShotSize::mls, 3},
    {"3 shot", ShotSize::mls, 3},
    {"single", ShotSize::mcu, 1},
    {"group shot", ShotSize::fs},
    {"master shot", ShotSize::fs},
    {"master", ShotSize::fs},
    {"establishing shot", ShotSize::els},
    {"extreme wide shot", ShotSize::els},
    {"EWS", ShotSize::els},
    {"wide shot", ShotSize::ls},
    {"wide", ShotSize::ls},
    {"WS", ShotSize::ls},
    {"cowboy shot", ShotSize::mls},
    {"american shot", ShotSize::mls},
    {"mid shot", ShotSize::ms},
    {"choker", ShotSize::bcu},
    {"XCU", ShotSize::ecu},
    {"insert", ShotSize::fs, 1},
});

// Each step returns false once it has set the error.
class CompositionParser {
 public:
  CompositionParser(SentenceReader& reader, bool is_opening, std::vector<Name>& names, Composition& made)
      : in_(reader), is_opening_(is_opening), names_(names), made_(made) {}

  bool parse() {
    if (!read_opening()) return false;
    do {
      if (!read_mention()) return false;
    } while (!in_.at_end() && !sees_move(in_));
    return settle_usual_name() && settle_shoulder() && settle_focus() && check_whole();
  }

 private:
  // The phrases that gave a mention its terms.
  struct Source {
    const Phrase *size = nullptr, *profile = nullptr, *place = nullptr, *ground = nullptr, *height = nullptr;
  };

  bool settle(const Phrase*& slot, const Phrase& phrase, const char* why) {
    if (slot != nullptr && slot->meaning != phrase.meaning) return in_.conflict(*slot, phrase, why);
    slot = &phrase;
    return true;
  }

  // Returns the millimetres of a lens such as "50mm" or "50 mm", if one is next.
  [[nodiscard]] std::optional<int> lens_ahead() const {
    if (in_.at_end()) return std::nullopt;
    constexpr std::size_t most_digits = 6;
    const auto length =
        static_cast<int>(std::strtol(in_.phrases[in_.next].text.substr(0, most_digits).c_str(), nullptr, 10));
    return length >= 0 && in_.sees(std::to_string(length) + "mm") ? std::optional(length) : std::nullopt;
  }

  [[nodiscard]] bool sees_term() const {
    return lens_ahead() || in_.sees("focus on") || in_.sees("screen top") || in_.sees("screen bottom") ||
           in_.sees("eye level") || (over_shoulder_ != nullptr && (in_.sees("over") || in_.sees("from")));
  }

  bool read_lens(int length) {
    const Phrase& lens = *in_.take(std::to_string(length) + "mm");
    in_.take("lens");
    if (length < shortest_lens || length > longest_lens)
      return in_.fail(pointer_to(lens) + " is not a lens; give from 8mm to 1200mm");
    if (lens_ != nullptr) return in_.conflict(*lens_, lens, "a picture has one lens");
    lens_ = &lens;
    made_.fov_y = Lens::fov_of(length, sensor_height);
    return true;
  }

  bool read_focus() {
    const Phrase* name = in_.take<std::monostate>();
    if (name == nullptr) return in_.expected("a name", "write a focus such as \"focus on bob\"");
    if (focus_ != nullptr) return in_.conflict(*focus_, *name, "a picture has one focus");
    focus_ = name;
    return true;
  }

  // Reads the terms that are of the whole picture.
  bool read_camera() {
    for (bool sound = true; sound;) {
      if (const Phrase* angle = in_.take<Angle>()) {
        made_.angle = std::get<Angle>(angle->meaning);
        sound = settle(angle_, *angle, "a shot has one angle");
      } else if (const Phrase* level = in_.take("eye level")) {
        sound = settle(angle_, *level, "a shot has one angle");
      } else if (const std::optional<int> length = lens_ahead()) {
        sound = read_lens(*length);
      } else if (in_.take("focus on") != nullptr) {
        sound = read_focus();
      } else {
        return true;
      }
    }
    return false;
  }

  bool read_opening() {
    if (!read_camera()) return false;
    pov_ = in_.take(Link::pov);
    if (pov_ != nullptr && !is_opening_) return in_.fail(pointer_to(*pov_) + " can only open a shot");
    if (pov_ != nullptr && !read_name(NamedPart::viewer)) return false;
    if (pov_ == nullptr && take_over_shoulder() && !in_.at_end() && !in_.sees("of") && !sees_term())
      shoulder_ = in_.take<std::monostate>();
    if (!read_camera()) return false;
    in_.take(Link::also);
    return true;
  }

  bool take_over_shoulder() {
    for (const char* words : {"OTS", "over the shoulder shot", "over the shoulder"}) {
      if (over_shoulder_ == nullptr) over_shoulder_ = in_.take(words);
    }
    return over_shoulder_ != nullptr;
  }

  bool read_name(int mention) {
    const Phrase* name = in_.take<std::monostate>();
    if (name == nullptr) return in_.expected("a name", "put a name that is also a term in double quotes");
    return add_name(*name, mention);
  }

  // A later composition may write a name in another case.
  [[nodiscard]] int index_of(const Phrase& name) const {
    auto known = std::ranges::find(names_, name.text, &Name::text);
    if (known == names_.end() && (!is_opening_ || &name == focus_))
      known = std::ranges::find(names_, lower_case(name.text), [](const Name& each) { return lower_case(each.text); });
    return static_cast<int>(known - names_.begin());
  }

  bool add_name(const Phrase& name, int mention) {
    const int index = index_of(name);
    if (const NamedPart* earlier = made_.part_of(index)) {
      return in_.conflict(
          {{}, names_[index].text, names_[index].word}, name,
          earlier->mention == NamedPart::viewer ? "nobody is in their own POV" : "name each actor once");
    }
    if (index == Shot::max_subjects)
      return in_.fail(pointer_to(name) + " is one name too many; a shot holds at most 8 subjects");
    if (index == std::ssize(names_)) names_.push_back(in_.as_name(name));
    made_.parts.push({index, mention});
    return true;
  }

  // After a move, a usual name may be an actor's, so it counts only before "on" or "of".
  void take_usual_name() {
    for (const UsualName& usual : usual_names) {
      const std::string words(usual.words);
      if (usual_ != nullptr || !(is_opening_ || in_.sees(words + "on") || in_.sees(words + "of"))) continue;
      usual_phrase_ = in_.take(words);
      if (usual_phrase_ != nullptr) usual_ = &usual;
    }
  }

  bool take_joiner() {
    if (in_.take(Link::also) != nullptr) return true;
    return over_shoulder_ != nullptr && (in_.take("over") != nullptr || in_.take("from") != nullptr);
  }

  bool read_mention() {
    const bool first = made_.mentions.empty();
    const bool joined = !first && take_joiner();
    if (joined && sees_term()) return read_camera() && (in_.at_end() || sees_move(in_) || read_mention());
    Source source{.size = in_.take<ShotSize>()};
    if (first && pov_ == nullptr && !take_over_shoulder()) take_usual_name();
    if (first && !read_camera()) return false;
    const bool is_named = usual_ != nullptr || over_shoulder_ != nullptr || pov_ != nullptr;
    if (source.size == nullptr && first && is_opening_ && !is_named)
      return in_.expected("a size", "the sizes are ECU, BCU, CU, MCU, MS, MLS, FS, LS and ELS");
    if (source.size == nullptr && !first && !joined && in_.phrases[in_.next].meaning != Meaning{})
      return in_.expected("a profile, a screen place or \"and\"", "put \"and\" before a further subject");
    if (in_.take(Link::on) == nullptr && first) in_.take("of");
    do {
      if (!read_name(made_.mentions.size())) return false;
    } while (!in_.at_end() && in_.phrases[in_.next].meaning == Meaning{} && !sees_term() && !sees_move(in_));
    Mention mention;
    if (!read_terms(source, mention)) return false;

    if (source.size != nullptr) mention.size = std::get<ShotSize>(source.size->meaning);
    if (source.profile != nullptr) mention.profile = std::get<Profile>(source.profile->meaning).bearing;
    if (source.ground != nullptr) mention.ground = std::get<Ground>(source.ground->meaning);
    made_.mentions.push(mention);
    sources_.push(source);
    return true;
  }

  bool settle_place(const Phrase& phrase, ScreenPlace place, Source& source, Mention& mention) {
    if (mention.place.value_or(place) != place)
      return in_.conflict(*source.place, phrase, "a subject has one place on screen");
    source.place = &phrase;
    mention.place = place;
    return true;
  }

  // Straight after "screen top", left and right are places and not profiles.
  bool read_height(ScreenHeight height, const Phrase& phrase, Source& source, Mention& mention) {
    if (mention.height.value_or(height) != height)
      return in_.conflict(*source.height, phrase, "a subject has one place on screen");
    source.height = &phrase;
    mention.height = height;
    if (const Phrase* left = in_.take("left")) return settle_place(*left, ScreenPlace::left, source, mention);
    const Phrase* right = in_.take("right");
    return right == nullptr || settle_place(*right, ScreenPlace::right, source, mention);
  }

  bool read_terms(Source& source, Mention& mention) {
    for (bool sound = true; sound && read_camera();) {
      if (const Phrase* profile = in_.take<Profile>()) {
        sound = settle(source.profile, *profile, "a subject has one profile, and a place is written as screenleft");
      } else if (const Phrase* place = in_.take<ScreenPlace>()) {
        sound = settle_place(*place, std::get<ScreenPlace>(place->meaning), source, mention);
      } else if (const Phrase* ground = in_.take<Ground>()) {
        sound = settle(source.ground, *ground, "a subject is at one depth");
      } else if (const Phrase* top = in_.take("screen top")) {
        sound = read_height(ScreenHeight::top, *top, source, mention);
      } else if (const Phrase* bottom = in_.take("screen bottom")) {
        sound = read_height(ScreenHeight::bottom, *bottom, source, mention);
      } else {
        return true;
      }
    }
    return false;
  }

  // Subjects of whom nothing more is said become one group, so that the shot widens until they all fit.
  bool settle_usual_name() {
    if (usual_ == nullptr) return true;
    if (usual_->subjects != 0 && made_.parts.size() != usual_->subjects) {
      return in_.fail(pointer_to(*usual_phrase_) + " is a shot of " + std::to_string(usual_->subjects) + ", and " +
                      std::to_string(made_.parts.size()) + " named; write one such as \"two shot on ann and bob\"");
    }
    Mention& first = made_.mentions[0];
    const auto is_bare = [&](const Mention& each) {
      return (&each == &first || !each.size) && !each.profile && !each.place && !each.ground && !each.height;
    };
    if (!first.size) first.size = usual_->size, sources_[0].size = usual_phrase_;
    if (!std::ranges::all_of(made_.mentions, is_bare)) return true;
    const Mention group = first;
    made_.mentions.clear();
    made_.mentions.push(group);
    for (NamedPart& part : made_.parts) part.mention = 0;
    return true;
  }

  bool settle_shoulder() {
    if (over_shoulder_ == nullptr) return true;
    if (shoulder_ != nullptr) {
      if (!add_name(*shoulder_, made_.mentions.size())) return false;
      made_.mentions.push({});
      sources_.push({});
    }
    if (made_.mentions.size() != 2 || made_.parts.size() != 2) {
      return in_.fail(pointer_to(*over_shoulder_) +
                      " needs one subject and one shoulder; write \"OTS bob on ann\" to see ann over bob's shoulder");
    }
    // The shoulder leads, since the camera must stay just behind it.
    std::swap(made_.mentions[0], made_.mentions[1]);
    std::swap(sources_[0], sources_[1]);
    if (is_opening_) {
      std::swap(names_[0], names_[1]);
    } else {
      std::swap(made_.parts[0].name, made_.parts[1].name);
    }
    made_.focus = made_.parts[1].name;
    Mention &shoulder = made_.mentions[0], &seen = made_.mentions[1];
    const bool seen_on_left = seen.place == ScreenPlace::left || shoulder.place == ScreenPlace::right;
    const int seen_size = static_cast<int>(seen.size.value_or(ShotSize::mls));
    shoulder.is_shoulder = !shoulder.size;
    shoulder.size = shoulder.size.value_or(static_cast<ShotSize>(std::max(seen_size - shoulder_sizes, 0)));
    shoulder.profile = shoulder.profile.value_or(seen_on_left ? shoulder_bearing : -shoulder_bearing);
    seen.place = seen.place.value_or(seen_on_left ? ScreenPlace::left : ScreenPlace::right);
    shoulder.place = shoulder.place.value_or(seen_on_left ? ScreenPlace::right : ScreenPlace::left);
    shoulder.ground = shoulder.ground.value_or(Ground::fore);
    for (Source& source : sources_) {
      for (const Phrase** term : {&source.size, &source.place, &source.ground}) {
        if (*term == nullptr) *term = over_shoulder_;
      }
    }
    return true;
  }

  bool settle_focus() {
    if (focus_ == nullptr) return true;
    made_.focus = index_of(*focus_);
    const NamedPart* part = made_.part_of(*made_.focus);
    return (part != nullptr && part->mention != NamedPart::viewer) ||
           in_.fail(pointer_to(*focus_) + " is not in the picture; focus on one of its subjects");
  }

  bool check_pair(int i, int j) {
    const Mention& a = made_.mentions[i];
    const Mention& b = made_.mentions[j];
    if (a.place && a.place == b.place)
      return in_.conflict(*sources_[i].place, *sources_[j].place,
                          "one would hide the other, so name them as one group");
    if (!a.size || !b.size || a.size == b.size || a.ground == b.ground) return true;
    const auto [tighter, wider] = *a.size < *b.size ? std::pair(i, j) : std::pair(j, i);
    if (made_.mentions[tighter].ground == Ground::back)
      return in_.conflict(*sources_[tighter].ground, *sources_[tighter].size, "the larger subject is the nearer");
    if (made_.mentions[wider].ground == Ground::fore)
      return in_.conflict(*sources_[wider].ground, *sources_[wider].size, "the smaller subject is the farther");
    return true;
  }

  bool check_whole() {
    if (pov_ != nullptr && angle_ != nullptr) return in_.conflict(*angle_, *pov_, "a POV is at the height of the eyes");
    const auto& mentions = made_.mentions;
    const auto as_first = [&](const Mention& mention) { return mention.ground == mentions[0].ground; };
    if (mentions[0].ground && std::ranges::all_of(mentions, as_first)) {
      if (mentions.size() > 1)
        return in_.conflict(*sources_[0].ground, *sources_[1].ground, "someone must be nearer than someone else");
      return in_.fail(pointer_to(*sources_[0].ground) + " needs a second subject; add one with \"and\"");
    }
    for (int j = 1; j < mentions.size(); ++j) {
      for (int i = 0; i < j; ++i) {
        if (!check_pair(i, j)) return false;
      }
    }
    return true;
  }

  SentenceReader& in_;
  bool is_opening_;
  std::vector<Name>& names_;
  Composition& made_;
  const Phrase *angle_ = nullptr, *pov_ = nullptr, *lens_ = nullptr, *focus_ = nullptr;
  const Phrase *over_shoulder_ = nullptr, *shoulder_ = nullptr, *usual_phrase_ = nullptr;
  const UsualName* usual_ = nullptr;
  Few<Source, Shot::max_subjects> sources_;
};

}  // namespace

const NamedPart* Composition::part_of(int name) const {
  const NamedPart* part = std::ranges::find(parts, name, &NamedPart::name);
  return part == parts.end() ? nullptr : part;
}

bool read_composition(SentenceReader& reader, bool is_opening, std::vector<Name>& names, Composition& composition) {
  return CompositionParser(reader, is_opening, names, composition).parse();
}

}  // namespace auteur
