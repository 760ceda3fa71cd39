// What a Revision does for each kind of note.
#include <utility>

#include "edit/fair_copy.hpp"
#include "edit/reframing.hpp"
#include "edit/revision.hpp"

namespace auteur {
namespace {

// The change of size that a note aims at, which is about one shot size, and the least and the most that will do.
constexpr double size_step = 1.5, least_step = 1.25, greatest_step = 2.2;
constexpr double size_cost = 2, turn_cost = 3, move_cost = 0.5;
constexpr double rank_cost = 0.5;  // For each place further down the runners-up.

dvec3 eye_of(const Trial& trial) { return to_glm(trial.middle.value().pose.position); }

}  // namespace

void Revision::retime(Slot& slot, double from, double to) {
  EditedShot& shot = slot.shot;
  if (from == shot.from && to == shot.to) return;
  slot.is_touched = true;
  // What is filmed again is filmed from the shot's first frame to its last, so any change alters it.
  slot.has_grown = from < shot.from || to > shot.to || is_filmed_again(shot.set_up);
  if (slot.has_grown) slot.unseen = (1 - view(shot).seen) * (shot.to - shot.from);
  shot.from = from, shot.to = to;
}

Status Revision::notes(const std::vector<std::string>& texts, std::string& error) {
  const auto refuse = [&](const std::string& text, const std::string& cause) {
    error = "the note \"" + text + "\": " + cause;
    return bad_value("the note cannot be carried out");
  };
  std::vector<Note> parsed(texts.size());
  std::size_t index = 0;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::string cause;
    if (!parse_note(texts[i], parsed[i], cause) || !find_shot(edit_, parsed[i].shot, index, cause))
      return refuse(texts[i], cause);
    parsed[i].shot = edit_.shots[index].name;
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    index = std::ranges::find(edit_.shots, parsed[i].shot, &EditedShot::name) - edit_.shots.begin();
    if (index == edit_.shots.size()) return refuse(texts[i], "an earlier note joined that shot to another");
    if (const std::string cause = carry_out(parsed[i], index); !cause.empty()) return refuse(texts[i], cause);
  }
  return {};
}

std::string Revision::carry_out(const Note& note, std::size_t index) {
  using Kind = Note::Kind;
  EditedShot& shot = edit_.shots[index];
  if (note.kind == Kind::lock || note.kind == Kind::unlock) {
    shot.locked = note.kind == Kind::lock;
    if (!shot.locked) shot.pinned = false;
    remark((shot.locked ? "Locked " : "Unlocked ") + title(index) + ".");
    return "";
  }
  if (shot.locked) return title(index) + " is locked; give \"" + shot.name + ": unlock\" first";
  switch (note.kind) {
    case Kind::closer:
    case Kind::wider:
      return resize(index, note.kind == Kind::closer);
    case Kind::another:
      if (note.amount > static_cast<double>(shot.runners_up.size()))
        return title(index) + " has " + std::to_string(shot.runners_up.size()) + " runners-up; leave out the number";
      return take_another(index, static_cast<std::size_t>(note.amount));
    case Kind::longer:
    case Kind::shorter:
      return lengthen(index, note.kind == Kind::longer ? note.amount : -note.amount);
    case Kind::join:
      return join(index);
    case Kind::camera:
      return use(index, {.name = note.words, .subjects = shot.set_up.subjects, .is_scene_camera = true});
    default:
      return use(index, {.name = note.words, .subjects = {}, .sentence = note.words});
  }
}

// Fills a shot's slot, and pins it. The shots beside it may change, if that avoids a bad cut.
std::string Revision::change(std::size_t index, Slot slot, const std::string& done, const std::string& otherwise) {
  slot.is_touched = true;
  std::vector<Slot> slots{std::move(slot)};
  if (follows_on(index)) slots.insert(slots.begin(), {edit_.shots[index - 1]});
  if (follows_on(index + 1)) slots.push_back({edit_.shots[index + 1]});
  remark(done);
  const std::size_t count = slots.size();
  if (!replace(index - (follows_on(index) ? 1 : 0), count, std::move(slots))) return otherwise;
  edit_.shots[index].pinned = true;
  return "";
}

std::string Revision::resize(std::size_t index, bool closer) {
  const EditedShot shot = edit_.shots[index];
  if (shot.set_up.gantry)
    return title(index) + " covers a ball game, with a lens that follows the play; give a sentence or a camera";
  Trial own = view(shot);
  if (!own.middle)
    return "the camera of " + title(index) + " finds its own place; give a sentence with the size that you want";
  std::vector<std::string>& subjects = own.set_up.subjects;
  const auto size_of = [&](const Trial& trial, const std::string& actor) {
    return trial.middle ? trials_for(shot).size_at_middle(*trial.middle, actor) : std::nullopt;
  };
  const std::optional<std::string> lead =
      trials_for(shot).featured(*own.middle, subjects, production_.style.lens.aspect);
  if (!lead) return title(index) + " shows nobody in its middle; ask for another, or give a sentence";
  if (*lead != subjects[0]) subjects = {*lead}, own.set_up.screen_x = own.set_up.screen_y = std::nullopt;
  const double size = size_of(own, subjects[0]).value();
  const Take& take = production_.take;
  const dvec3 head = head_of(take.at(take.find(subjects[0]).value(), own.middle->time).value_or(Presence{}).body);
  const dvec3 arm = eye_of(own) - head;

  Slot slot{shot};
  for (const double step : {size_step, 1.3, 1.9})
    std::ranges::move(resized(own, closer ? step : 1 / step, shot, production_), std::back_inserter(slot.offers));
  slot.taste = [&](const Trial& trial) -> std::optional<double> {
    const std::optional<double> now = size_of(trial, subjects[0]);
    const double step = !now ? 0 : closer ? *now / size : size / *now;
    if (!within(step, least_step, greatest_step)) return std::nullopt;
    return size_cost * std::abs(std::log(step / size_step)) +
           turn_cost * (1 - dot(unit_or(eye_of(trial) - head, dvec3(0)), unit_or(arm, dvec3(0)))) +
           move_cost * distance(eye_of(trial), eye_of(own)) / (length(arm) + 1e-6);
  };
  const std::string way = closer ? "closer" : "wider";
  return change(index, std::move(slot), "Made " + title(index) + " " + way + " on " + subjects[0] + ".",
                "no " + way + " shot of " + subjects[0] + " can be had for " + title(index));
}

// With no number, the runners-up are taken in turn, since the set-up that is displaced goes to their end.
std::string Revision::take_another(std::size_t index, std::size_t runner_up) {
  const EditedShot shot = edit_.shots[index];
  if (runner_up > 0) return use(index, shot.runners_up[runner_up - 1]);
  if (shot.set_up.gantry)
    return title(index) + " covers a ball game from its one best place; give a sentence or a camera";
  const Trial own = view(shot);
  const double apart = another_place * production_.take.scale(production_.take.find(shot.set_up.subjects[0]).value());
  Slot slot{shot};
  slot.offers = shot.runners_up;
  std::vector<SetUp> ranked = shot.runners_up;
  std::erase_if(ranked, [&](SetUp& each) { return !trials_for(shot).fit(each).empty(); });
  slot.taste = [&](const Trial& trial) -> std::optional<double> {
    if (!trial.middle || (own.middle && distance(eye_of(trial), eye_of(own)) < apart)) return std::nullopt;
    return rank_cost * static_cast<double>(std::ranges::find(ranked, trial.set_up) - ranked.begin());
  };
  return change(index, std::move(slot), "Took " + title(index) + " from another place.",
                "no other place has a clear view for " + title(index));
}

// The set-up was asked for by name, so it is used even if it shows little, and the remarks say so.
std::string Revision::use(std::size_t index, SetUp set_up) {
  Slot slot{edit_.shots[index]};
  EditedShot& shot = slot.shot;
  const Take& take = production_.take;
  std::erase(shot.runners_up, set_up);
  if (std::string cause = trials_for(shot).fit(set_up); !cause.empty()) return cause;
  if (!set_up.sentence.empty() && !take.at(take.find(set_up.subjects[0]).value(), std::max(shot.from, take.start())))
    return set_up.subjects[0] + " is absent at " + seconds_text(shot.from) + ", when " + title(index) + " begins";
  const Trial trial = trials_for(shot).view(set_up);
  if (set_up.is_scene_camera && !trial.is_safe)
    return "the camera \"" + set_up.name + "\" is inside the level or against it; move it clear";
  // A Camera proves its place by a clear line to a subject, so a hand-placed one is given those whom it shows.
  if (set_up.is_scene_camera && !trial.first.stars.empty()) {
    set_up.subjects.clear();
    for (const Edge::Star& star : trial.first.stars) set_up.subjects.push_back(take.actors()[star.actor]);
  }
  keep_as_runner_up(shot, std::exchange(shot.set_up, set_up));
  shot.pinned = true;
  return change(index, std::move(slot), "Filmed " + title(index) + " as \"" + set_up.name + "\".",
                "it cannot be filmed");
}

// The cut at the shot's end moves as far as it can, and the cut at its start does the rest.
std::string Revision::lengthen(std::size_t index, double seconds) {
  const std::vector<EditedShot>& shots = edit_.shots;
  const auto frames_in = [&](const EditedShot& shot) {
    return production_.frames_in(shot.to) - production_.frames_in(shot.from);
  };
  const std::ptrdiff_t wanted = production_.frames_in(seconds), least = production_.frames_in(shortest_shot);
  if (wanted == 0) return "that is less than a frame";
  const auto spare = [&](std::size_t cut, std::size_t neighbour) -> std::ptrdiff_t {
    if (!follows_on(cut) || shots[neighbour].locked) return 0;
    return wanted < 0 ? -wanted : std::max<std::ptrdiff_t>(frames_in(shots[neighbour]) - least, 0);
  };
  const std::ptrdiff_t after = spare(index + 1, index + 1), before = spare(index, index - 1);
  const std::ptrdiff_t own_spare = std::max<std::ptrdiff_t>(frames_in(shots[index]) - least, 0);
  if (-wanted > own_spare)
    return title(index) + " can lose only " + seconds_text(production_.time_of(own_spare)) +
           ", since a shot needs 1 s; join it to another";
  if (wanted < 0 && after + before == 0)
    return "no unlocked shot runs on from " + title(index) + " to take up the time";
  if (wanted > after + before)
    return "the shots beside " + title(index) + " can spare only " + seconds_text(production_.time_of(after + before)) +
           ", since each needs 1 s and a locked one gives none; join it to the next";
  const std::ptrdiff_t later = std::clamp(wanted, -after, after), sooner = wanted - later;
  const auto moved = [&](double time, std::ptrdiff_t by) {
    return by == 0 ? time : production_.time_of(production_.frames_in(time) + by);
  };
  const double from = moved(shots[index].from, -sooner), to = moved(shots[index].to, later);

  const std::size_t first = index - (follows_on(index) ? 1 : 0), end = index + (follows_on(index + 1) ? 2 : 1);
  std::vector<Slot> slots;
  if (first < index) retime(slots.emplace_back(Slot{shots[first]}), shots[first].from, from);
  retime(slots.emplace_back(Slot{shots[index]}), from, to);
  if (end > index + 1) retime(slots.emplace_back(Slot{shots[index + 1]}), to, shots[index + 1].to);
  remark("Made " + title(index) + " run from " + seconds_text(from) + " to " + seconds_text(to) + ".");
  return replace(first, end - first, std::move(slots)) ? "" : "no camera can hold the shots for their new spans";
}

std::string Revision::join(std::size_t index) {
  const std::vector<EditedShot>& shots = edit_.shots;
  if (index + 1 == shots.size()) return title(index) + " is the last, so it has no cut at its end";
  if (!follows_on(index + 1)) return "the film jumps in time at the end of " + title(index) + ", so it must cut there";
  const EditedShot& next = shots[index + 1];
  if (next.locked) return title(index + 1) + " is locked; give \"" + next.name + ": unlock\" first";
  Slot slot{shots[index]};
  EditedShot& shot = slot.shot;
  retime(slot, shot.from, next.to);
  slot.offers = {next.set_up};
  keep_as_runner_up(shot, next.set_up);
  if (shot.slow_motion == 1) shot.slow_motion = next.slow_motion, shot.slow_at = next.slow_at;
  shot.remark += (shot.remark.empty() || next.remark.empty() ? "" : " ") + next.remark;
  remark("Joined " + title(index) + " and " + title(index + 1) + ", as one shot of " + seconds_text(shot.length()) +
         ".");
  std::vector<Slot> slots{std::move(slot)};
  if (follows_on(index)) slots.insert(slots.begin(), {shots[index - 1]});
  const std::size_t count = slots.size() + 1;
  return replace(index + 2 - count, count, std::move(slots)) ? "" : "no camera can hold both shots without a cut";
}

}  // namespace auteur
