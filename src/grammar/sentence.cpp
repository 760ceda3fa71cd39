#include "grammar/sentence.hpp"

#include "geometry/spelling.hpp"
#include "grammar/vocabulary.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

constexpr std::size_t longest_text = 2000;
constexpr std::size_t most_names_listed = 20;
constexpr const char* example = "write a sentence such as \"MS on ann 3/4 left\"";

std::string pointer_to(std::string_view text, int word) {
  return "\"" + std::string(text) + "\" (word " + std::to_string(word) + ")";
}
std::string pointer_to(const Phrase& phrase) { return pointer_to(phrase.text, phrase.word); }

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known, const std::string& advice) {
  const auto nearest = nearest_word(word, known);
  return "; " + (nearest ? "did you mean \"" + std::string(*nearest) + "\"?" : advice);
}

// Each step returns false once it has set the error.
class Parser {
 public:
  explicit Parser(std::string_view text) : phrases_(phrases_of(text)) {}

  bool parse() {
    if (phrases_.empty()) return fail(std::string("the sentence is empty; ") + example);
    if (!read_opening()) return false;
    do {
      if (!read_mention()) return false;
    } while (next_ < phrases_.size());
    return check_whole();
  }

  Sentence sentence;
  std::string error;

 private:
  // The phrases that gave a mention its terms.
  struct Source {
    const Phrase *size = nullptr, *profile = nullptr, *place = nullptr, *ground = nullptr;
  };

  bool fail(std::string message) {
    error = std::move(message);
    return false;
  }
  bool conflict(const Phrase& a, const Phrase& b, const char* why) {
    return fail(pointer_to(a) + " conflicts with " + pointer_to(b) + "; " + why);
  }
  bool expected(const std::string& what, const std::string& advice = example) {
    if (next_ == phrases_.size()) return fail(what + " must follow " + pointer_to(phrases_.back()) + "; " + example);
    const Phrase& found = phrases_[next_];
    const std::string hint = found.meaning == Meaning{} ? suggestion(found.text, spellings(), advice) : "; " + advice;
    return fail("found " + pointer_to(found) + " where " + what + " should be" + hint);
  }

  template <class Kind>
  const Phrase* take() {
    const bool fits = next_ < phrases_.size() && std::holds_alternative<Kind>(phrases_[next_].meaning);
    return fits ? &phrases_[next_++] : nullptr;
  }
  const Phrase* take(Link link) {
    return next_ < phrases_.size() && phrases_[next_].meaning == Meaning(link) ? &phrases_[next_++] : nullptr;
  }

  bool settle(const Phrase*& slot, const Phrase& phrase, const char* why) {
    if (slot != nullptr && slot->meaning != phrase.meaning) return conflict(*slot, phrase, why);
    slot = &phrase;
    return true;
  }
  bool settle_angle(const Phrase& angle) {
    sentence.angle = std::get<Angle>(angle.meaning);
    return settle(angle_, angle, "a shot has one angle");
  }

  bool read_opening() {
    while (const Phrase* angle = take<Angle>()) {
      if (!settle_angle(*angle)) return false;
    }
    pov_ = take(Link::pov);
    if (pov_ != nullptr && !read_name(Name::viewer)) return false;
    const Phrase* angle = take<Angle>();
    take(Link::also);
    return angle == nullptr || settle_angle(*angle);
  }

  bool read_name(int mention) {
    const Phrase* name = take<std::monostate>();
    if (name == nullptr) return expected("a name", "put a name that is also a term in double quotes");
    for (const Name& earlier : sentence.names) {
      if (earlier.text != name->text) continue;
      return conflict({{}, earlier.text, earlier.word}, *name,
                      earlier.mention == Name::viewer ? "nobody is in their own POV" : "name each actor once");
    }
    if (sentence.names.size() == Shot::max_subjects)
      return fail(pointer_to(*name) + " is one name too many; a shot holds at most 8 subjects");
    sentence.names.push_back({name->text, mention, name->word});
    return true;
  }

  bool read_mention() {
    const bool first = sentence.mentions.empty();
    const bool joined = !first && take(Link::also) != nullptr;
    Source source{.size = take<ShotSize>()};
    if (source.size == nullptr && first && pov_ == nullptr)
      return expected("a size", "the sizes are ECU, BCU, CU, MCU, MS, MLS, FS, LS and ELS");
    if (source.size == nullptr && !first && !joined)
      return expected("a profile, a screen place or \"and\"", "put \"and\" before a further subject");
    if (take(Link::on) == nullptr && (source.size != nullptr || first)) return expected("\"on\"");
    do {
      if (!read_name(sentence.mentions.size())) return false;
    } while (next_ < phrases_.size() && phrases_[next_].meaning == Meaning{});
    if (!read_terms(source)) return false;

    Mention mention;
    if (source.size != nullptr) mention.size = std::get<ShotSize>(source.size->meaning);
    if (source.profile != nullptr) mention.profile = std::get<Profile>(source.profile->meaning).bearing;
    if (source.place != nullptr) mention.place = std::get<ScreenPlace>(source.place->meaning);
    if (source.ground != nullptr) mention.ground = std::get<Ground>(source.ground->meaning);
    sentence.mentions.push(mention);
    sources_.push(source);
    return true;
  }

  bool read_terms(Source& source) {
    for (bool sound = true; sound;) {
      if (const Phrase* profile = take<Profile>()) {
        sound = settle(source.profile, *profile, "a subject has one profile, and a place is written as screenleft");
      } else if (const Phrase* place = take<ScreenPlace>()) {
        sound = settle(source.place, *place, "a subject has one place on screen");
      } else if (const Phrase* ground = take<Ground>()) {
        sound = settle(source.ground, *ground, "a subject is at one depth");
      } else if (const Phrase* angle = take<Angle>()) {
        sound = settle_angle(*angle);
      } else {
        return true;
      }
    }
    return false;
  }

  bool check_pair(int i, int j) {
    const Mention& a = sentence.mentions[i];
    const Mention& b = sentence.mentions[j];
    if (a.place && a.place == b.place)
      return conflict(*sources_[i].place, *sources_[j].place, "one would hide the other, so name them as one group");
    if (!a.size || !b.size || a.size == b.size || a.ground == b.ground) return true;
    const auto [tighter, wider] = *a.size < *b.size ? std::pair(i, j) : std::pair(j, i);
    if (sentence.mentions[tighter].ground == Ground::back)
      return conflict(*sources_[tighter].ground, *sources_[tighter].size, "the larger subject is the nearer");
    if (sentence.mentions[wider].ground == Ground::fore)
      return conflict(*sources_[wider].ground, *sources_[wider].size, "the smaller subject is the farther");
    return true;
  }

  bool check_whole() {
    if (pov_ != nullptr && angle_ != nullptr) return conflict(*angle_, *pov_, "a POV is at the height of the eyes");
    const auto& mentions = sentence.mentions;
    const auto as_first = [&](const Mention& mention) { return mention.ground == mentions[0].ground; };
    if (mentions[0].ground && std::ranges::all_of(mentions, as_first)) {
      if (mentions.size() > 1)
        return conflict(*sources_[0].ground, *sources_[1].ground, "someone must be nearer than someone else");
      return fail(pointer_to(*sources_[0].ground) + " needs a second subject; add one with \"and\"");
    }
    for (int j = 1; j < mentions.size(); ++j) {
      for (int i = 0; i < j; ++i) {
        if (!check_pair(i, j)) return false;
      }
    }
    return true;
  }

  std::vector<Phrase> phrases_;
  std::size_t next_ = 0;
  const Phrase *angle_ = nullptr, *pov_ = nullptr;
  Few<Source, Shot::max_subjects> sources_;
};

std::vector<std::string_view> actor_names(const Stage& stage) {
  std::vector<std::string_view> names;
  for (const Actor& actor : Roster::of(stage).actors) {
    if (actor.generation % 2 == 1 && !actor.name.empty()) names.push_back(actor.name);
  }
  return names;
}

}  // namespace

bool parse_sentence(std::string_view text, Sentence& sentence, std::string& error) {
  if (text.size() > longest_text) {
    error.assign("the sentence is over ")
        .append(std::to_string(longest_text))
        .append(" characters long; ")
        .append(example);
    return false;
  }
  Parser parser(text);
  if (!parser.parse()) {
    error = std::move(parser.error);
    return false;
  }
  sentence = std::move(parser.sentence);
  return true;
}

std::string unknown_name(const Name& name, std::span<const std::string_view> known) {
  std::vector<std::string_view> words(known.begin(), known.end());
  std::string choices = known.empty() ? "there are no names to choose from" : "choose from ";
  for (std::size_t i = 0; i < std::min(known.size(), most_names_listed); ++i)
    choices.append(i == 0 ? "" : ", ").append(known[i]);
  if (known.size() > most_names_listed) choices += " and others";
  for (const std::string_view term : spellings()) words.push_back(term);
  return pointer_to(name.text, name.word) + " is neither an actor nor a term" + suggestion(name.text, words, choices);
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
