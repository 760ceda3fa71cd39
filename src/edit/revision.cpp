#include "edit/revision.hpp"

#include <utility>

#include "edit/fair_copy.hpp"
#include "edit/reframing.hpp"
#include "geometry/decimal.hpp"

namespace auteur {
namespace {

// Costs, on the scale on which a second of an ordinary picture costs less than 1.
constexpr double change_cost = 3;    // For giving a shot another set-up when that was not asked for.
constexpr double new_lead_cost = 1;  // For then showing someone else.
constexpr double fault_cost = 30, unsound_cost = 60;
constexpr double worth_a_search = 2;
constexpr double picture_share = 0.3;    // Of a picture's own cost.
constexpr double mending_step = 1.7;     // The change of size that turns a jump cut into a cut.
constexpr double a_glimpse = 0.25;       // s for which a shot that has grown may newly lose its subject.
constexpr double nearby = 30;            // s within which another shot's tripod is worth coming back to.
constexpr std::size_t most_trials = 12;  // Of spans that are remembered.

bool are_joined(const EditedShot& a, const EditedShot& b) { return a.to == b.from; }

}  // namespace

std::string seconds_text(double seconds) { return decimal_text(std::round(seconds * 100) / 100, 9) + " s"; }

Revision::Revision(CuttingRoom& room, Crew crew, Edit edit)
    : room_(room),
      production_(room.production()),
      recut_seed_(std::exchange(production_.request.seed, edit.seed)),
      crew_(std::move(crew)),
      edit_(std::move(edit)) {}

Revision::~Revision() { production_.request.seed = recut_seed_; }

Trials& Revision::trials_for(const EditedShot& shot) {
  return trials_.try_emplace({shot.from, shot.to}, production_, crew_, shot.from, shot.to).first->second;
}

std::string Revision::title(std::size_t index) const {
  return "shot " + std::to_string(index + 1) + " (" + edit_.shots[index].name + ")";
}

bool Revision::follows_on(std::size_t index) const {
  return index > 0 && index < edit_.shots.size() && are_joined(edit_.shots[index - 1], edit_.shots[index]);
}

// A film looks planned when it comes back to its set-ups, so those are offered as well as new ones.
std::vector<SetUp> Revision::stand_ins_for(const Slot& slot) {
  const EditedShot& shot = slot.shot;
  Trials& trials = trials_for(shot);
  std::vector<SetUp> set_ups = shot.runners_up;
  if (shot.set_up.mount) {
    for (const double times : {mending_step, 1 / mending_step}) {
      for (SetUp& each : resized(view(shot), times, shot, production_)) set_ups.push_back(std::move(each));
    }
  }
  std::vector<Vec3> places;
  for (const EditedShot& other : edit_.shots) {
    const std::optional<Mount>& mount = other.set_up.mount;
    if (!mount || mount->kind != Mount::Kind::tripod || std::abs(other.from - shot.from) > nearby ||
        std::ranges::count(places, mount->place) > 0)
      continue;
    places.push_back(mount->place);
    Mount& again = set_ups.emplace_back(other.set_up).mount.value();
    again.moment = trials.middle(), again.start = shot.from, again.end = shot.to;
    make_fair(set_ups.back(), production_);
  }
  set_ups.insert(set_ups.end(), trials.scouted().begin(), trials.scouted().end());
  return set_ups;
}

std::vector<Revision::Choice> Revision::choices_for(const Slot& slot, bool searches) {
  const EditedShot& shot = slot.shot;
  Trials& trials = trials_for(shot);
  std::vector<Choice> choices;
  SetUp own = shot.set_up;
  if (!slot.has_grown || trials.fit(own).empty()) {
    const Trial trial = trials.view(own);
    const double unseen = (1 - trial.seen) * (shot.to - shot.from);
    const bool fails = slot.has_grown && (!trial.is_safe || unseen > slot.unseen + a_glimpse);
    if (const auto cost = slot.taste ? slot.taste(trial) : fails ? unsound_cost : 0)
      choices.push_back({trial, *cost, true});
  }
  if (!slot.taste && (shot.locked || shot.pinned)) return choices;
  std::vector<SetUp> others = slot.offers;
  if (searches) std::ranges::move(stand_ins_for(slot), std::back_inserter(others));
  for (SetUp& other : others) {
    if (!trials.fit(other).empty()) continue;
    const Trial trial = trials.view(other);
    const auto cost =
        slot.taste ? slot.taste(trial) : change_cost + (other.subjects[0] == own.subjects[0] ? 0 : new_lead_cost);
    if (cost && trial.is_sound())
      choices.push_back({trial, *cost + picture_share * std::max(trial.cost, 0.0) + (1 - trial.held)});
  }
  return choices;
}

// The first and last slots are the shots that frame the rest. Returns a choice for each slot, or none at all.
std::vector<Revision::Choice> Revision::cheapest(const std::vector<Slot>& slots, bool searches, double& cost) {
  std::vector<std::vector<Choice>> choices;
  std::vector<std::vector<std::size_t>> came_from(slots.size());
  for (std::size_t i = 0; i < slots.size(); ++i) {
    choices.push_back(choices_for(slots[i], searches));
    if (choices[i].empty()) return {};
    if (i == 0) continue;
    const auto cost_of_cut = [&](const Choice& before, const Choice& after) {
      const bool is_old = before.is_own && after.is_own && !slots[i - 1].is_touched && !slots[i].is_touched;
      return !is_old && are_joined(slots[i - 1].shot, slots[i].shot) &&
                     fault_of_cut(before.trial.last, after.trial.first)
                 ? fault_cost
                 : 0;
    };
    for (Choice& choice : choices[i]) {
      const auto total = [&](const Choice& before) { return before.cost + cost_of_cut(before, choice); };
      const auto best = std::ranges::min_element(choices[i - 1], {}, total);
      came_from[i].push_back(best - choices[i - 1].begin());
      choice.cost += total(*best);
    }
  }
  std::vector<Choice> chosen(slots.size());
  std::size_t at = std::ranges::min_element(choices.back(), {}, &Choice::cost) - choices.back().begin();
  cost = choices.back()[at].cost;
  for (std::size_t i = slots.size(); i-- > 0; at = i > 0 ? came_from[i][at] : 0) chosen[i] = choices[i][at];
  return chosen;
}

// The set-up that is displaced becomes the last runner-up, so that a note can bring it back.
void Revision::adopt(Slot& slot, const Choice& choice) {
  EditedShot& shot = slot.shot;
  const SetUp old = std::exchange(shot.set_up, choice.trial.set_up);
  if (choice.is_own && !slot.is_touched) return;
  shot.motion = motion_in(shot, production_.take);
  if (choice.is_own) return;
  shot.pinned = false;
  std::erase_if(shot.runners_up,
                [&](SetUp each) { return !trials_for(shot).fit(each).empty() || each == shot.set_up; });
  keep_as_runner_up(shot, old);
}

void Revision::report_cut(std::size_t into) {
  if (!follows_on(into)) return;
  if (const auto fault = fault_of_cut(view(edit_.shots[into - 1]).last, view(edit_.shots[into]).first))
    remark("The cut into " + title(into) +
           (*fault == Reason::Fate::crosses_line ? " crosses the line." : " is a jump cut."));
}

void Revision::report_flaws(std::size_t index, const Trial& trial) {
  if (!trial.middle)
    remark("The camera of " + title(index) +
           " finds its place as it plays, so it may cut, and its cuts are not checked.");
  if (!trial.is_safe) remark("The camera of " + title(index) + " is too near the level, and may be pushed aside.");
  if (trial.is_safe && !trial.is_sound()) remark("The subject of " + title(index) + " is out of sight for much of it.");
}

// Nothing is scouted unless what is at hand leaves a fault. It returns whether every slot could be filled.
bool Revision::replace(std::size_t first, std::size_t count, std::vector<Slot> slots) {
  std::vector<EditedShot>& shots = edit_.shots;
  const std::size_t before = first > 0 ? 1 : 0, filled = slots.size();
  if (before > 0) slots.insert(slots.begin(), {shots[first - 1]})->shot.locked = true;
  if (first + count < shots.size()) slots.emplace_back(Slot{shots[first + count]}).shot.locked = true;
  double cost = 0;
  std::vector<Choice> chosen = cheapest(slots, false, cost);
  if (chosen.empty() || cost > worth_a_search) chosen = cheapest(slots, true, cost);
  if (chosen.empty()) return false;

  auto place = shots.begin() + static_cast<std::ptrdiff_t>(first);
  place = shots.erase(place, place + static_cast<std::ptrdiff_t>(count));
  for (std::size_t i = before; i < before + filled; ++i) {
    adopt(slots[i], chosen[i]);
    place = shots.insert(place, slots[i].shot) + 1;
  }
  const auto is_new = [&](std::size_t i) { return slots[i].is_touched || !chosen[i].is_own; };
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const std::size_t index = first + i - before;
    const Trial& trial = chosen[i].trial;
    if (!chosen[i].is_own && !slots[i].taste)
      remark("To suit, " + title(index) + " has another set-up: " + trial.set_up.name + ", on " +
             trial.set_up.subjects[0] + ".");
    if (i > 0 && (is_new(i) || is_new(i - 1))) report_cut(index);
    if (is_new(i)) report_flaws(index, trial);
  }
  if (trials_.size() > most_trials) trials_.clear();
  return true;
}

std::vector<EditedShot> Revision::alternatives(std::size_t index) {
  const EditedShot& shot = edit_.shots[index];
  std::vector all{shot};
  for (const SetUp& each : shot.runners_up) {
    EditedShot other = shot;
    other.set_up = each;
    // One that can no longer be filmed keeps its place, so that the numbers of the rest do not shift.
    if (!trials_for(shot).fit(other.set_up).empty()) other.set_up = shot.set_up;
    all.push_back(std::move(other));
  }
  return all;
}

}  // namespace auteur
