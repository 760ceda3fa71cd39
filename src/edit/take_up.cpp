// What a Revision does to a whole edit: fitting a kept one to the take and the frame, and cutting a range again.
#include <utility>

#include "auteur/replay.hpp"
#include "camera/mounted/operator.hpp"
#include "edit/fair_copy.hpp"
#include "edit/reframing.hpp"
#include "edit/revision.hpp"

namespace auteur {
namespace {

constexpr double level_play = 0.15;    // Of a level's longest side: how far its bounds may move, and leave it the same.
constexpr double least_covered = 0.5;  // Of an edit, by a take of the same scene.
constexpr double group_mark = 0.55;    // On screen: how far out the heads of a group may be, in a narrower frame.
constexpr double widest_fov = 100;
constexpr double least_width = 0.24;  // Of a narrower frame, in its lead's heights.
// In framing a shot again, the costs of a mount where its camera was, of its old keys, of another place, and of leaving
// a shot that has lost its lead.
constexpr double in_place_cost = 0.5, stale_cost = 1.5, elsewhere_cost = 3, failed_cost = 100;
constexpr double markedly = 0.2;  // The share of a shot's time by which a new place must see more.

Status refuse(std::string& error, std::string cause) {
  error = std::move(cause);
  return bad_value("the edit cannot be revised as it was asked");
}

bool are_alike(const Box& a, const Box& b) {
  const dvec3 sides = to_glm(a.max) - to_glm(a.min);
  const dvec3 moved = glm::max(abs(to_glm(a.min) - to_glm(b.min)), abs(to_glm(a.max) - to_glm(b.max)));
  return std::max({moved.x, moved.y, moved.z}) <= level_play * std::max({sides.x, sides.y, sides.z}) + 1e-3;
}

// Returns why shots cannot be played, or nothing. What is filmed again is given a key for the purpose.
std::string fault_of(Edit edit, const Take& take) {
  for (EditedShot& shot : edit.shots) {
    SetUp& set_up = shot.set_up;
    if (is_filmed_again(set_up) && !is_stop_gap(set_up)) set_up.keys.resize(1);
  }
  std::string error;
  return ReplayDirector().play(take, edit, error) ? "" : error;
}

bool is_behaviour(const SetUp& set_up) { return !set_up.mount && !is_filmed_again(set_up); }
bool is_same_behaviour(const SetUp& a, const SetUp& b) {
  return is_behaviour(a) && is_behaviour(b) && a.name == b.name;
}

// A shot of a recut takes over the slow motion and the remarks that fall within it.
void inherit(EditedShot& shot, const EditedShot& was) {
  const auto holds = [&](double time) { return time >= shot.from && time < shot.to; };
  if (was.slow_motion < 1 && holds(std::max(was.slow_at, was.from)))
    shot.slow_motion = was.slow_motion, shot.slow_at = was.slow_at;
  if (!was.remark.empty() && holds((was.from + was.to) / 2))
    shot.remark += (shot.remark.empty() ? "" : " ") + was.remark;
}

}  // namespace

Status check_belongs(const Edit& edit, const Take& take, const EditRequest& request, std::string& error) {
  if (edit.shots.empty()) return refuse(error, "the edit has no shots");
  if (!within(edit.frame_rate, 1, 1000) || !within(edit.aspect, 0.01, 100) || !within(edit.names_used, 0, 1e9))
    return refuse(error, "the edit has an impossible frame rate, aspect or count of names");
  const std::string other = "the edit is of another scene" +
                            (edit.scene.empty() || edit.scene == request.scene ? "" : ", " + edit.scene) + ": ";
  double length = 0, covered = 0;
  for (std::size_t index = 0; index < edit.shots.size(); ++index) {
    const EditedShot& shot = edit.shots[index];
    const std::string title = "shot " + std::to_string(index + 1);
    if (!within(shot.from, -longest_step, longest_step) || !within(shot.to, shot.from, longest_step) ||
        shot.to == shot.from)
      return refuse(error, title + " must end after it starts");
    for (const std::string& name : shot.set_up.subjects) {
      if (!take.find(name))
        return refuse(error, (other + title).append(" is of ").append(name).append(", who is not in this one"));
    }
    length += shot.to - shot.from;
    covered += std::max(std::min(shot.to, take.duration() + 1 / edit.frame_rate) -
                            std::max(shot.from, take.start() - 1 / edit.frame_rate),
                        0.0);
  }
  if (edit.bounds && request.bounds && !are_alike(*edit.bounds, *request.bounds))
    return refuse(error,
                  other + "its level has other bounds; if it is the same scene, delete the edit's line of bounds");
  if (covered < least_covered * length) {
    return refuse(error, other + "most of it is outside this take, which runs from " + seconds_text(take.start()) +
                             " to " + seconds_text(take.duration()));
  }
  return {};
}

// Times that a person typed are also put on frames.
void Revision::trim_to_take() {
  const FrameSpan whole = frames_within(production_.take.start(), production_.take.duration(), edit_.frame_rate)
                              .value_or(production_.frames);
  double lost = 0;
  for (EditedShot& shot : edit_.shots) {
    const FrameSpan was{production_.frames_in(shot.from), production_.frames_in(shot.to)};
    const FrameSpan is{std::clamp(was.first, whole.first, whole.end), std::clamp(was.end, whole.first, whole.end)};
    lost += production_.time_of((was.end - was.first) - (is.end - is.first));
    shot.from = production_.time_of(is.first), shot.to = production_.time_of(is.end);
  }
  std::erase_if(edit_.shots, [](const EditedShot& shot) { return shot.from == shot.to; });
  if (lost > 0) remark("The take lacks " + seconds_text(lost) + " of the edit, which is left out.");
}

// A mount that zooms finds its own frame. A fixed lens must hold its group, or the whole width of its lead's head.
void Revision::widen(EditedShot& shot) {
  SetUp& set_up = shot.set_up;
  const double aspect = production_.style.lens.aspect, narrowing = edit_.aspect / aspect;
  if (!set_up.mount || set_up.mount->zooms || narrowing <= 1) return;
  Trials& trials = trials_for(shot);
  double times = 0;
  if (!set_up.screen_x && set_up.subjects.size() > 1) {
    times = narrowing * std::min(trials.reach(set_up, edit_.aspect) / group_mark, 1.0);
  } else if (const std::optional<CameraKey> middle = trials.view(set_up).middle) {
    times = std::min(narrowing, least_width * trials.size_at_middle(*middle, set_up.subjects[0]).value_or(0) / aspect);
  }
  if (times <= 1) return;
  set_up.fov_y =
      std::min(fov_of(lens_of(set_up.fov_y.value_or(production_.style.lens.fov_y)) + std::log(times)), widest_fov);
  set_up.size /= times;
  make_fair(set_up, production_);
}

// A behaviour's keys cannot follow a change, so it is filmed again, or gives way to a mount where it was, whichever
// still shows the same face.
void Revision::place_again(std::size_t index, Trial own, const std::string& lead, bool has_moved) {
  Slot slot{edit_.shots[index]};
  Trials& trials = trials_for(slot.shot);
  const SetUp was = slot.shot.set_up;
  const bool has_failed = has_moved && !own.is_sound();
  own.set_up.subjects = {lead};
  const std::vector<SetUp> in_place =
      is_behaviour(was) ? resized(own, 1, slot.shot, production_) : std::vector<SetUp>();
  slot.offers = in_place;
  if (has_moved) slot.offers.insert(slot.offers.end(), trials.scouted().begin(), trials.scouted().end());
  slot.taste = [&](const Trial& trial) -> std::optional<double> {
    const SetUp& set_up = trial.set_up;
    const bool shows_lead =
        trial.middle && trials.featured(*trial.middle, set_up.subjects, production_.style.lens.aspect) == lead;
    if (set_up == was) return has_failed || !shows_lead ? failed_cost : stale_cost;
    if (shows_lead && has_moved && is_same_behaviour(set_up, was)) return 0;
    if (shows_lead && std::ranges::count(in_place, set_up) > 0) return in_place_cost;
    if (has_failed && own.is_safe && trial.seen < own.seen + markedly) return std::nullopt;
    return shows_lead ? elsewhere_cost : 2 * elsewhere_cost;
  };
  replace(index, 1, {slot});
}

// A mount aims itself as it plays, so it keeps its place while it still sees its lead.
void Revision::frame_again(std::size_t index, bool has_moved, bool is_reshaped) {
  EditedShot& shot = edit_.shots[index];
  Trials& trials = trials_for(shot);
  if (has_moved && !is_filmed_again(shot.set_up)) static_cast<void>(trials.fit(shot.set_up));
  if (is_reshaped) widen(shot);
  const SetUp was = shot.set_up;
  const Trial own = view(shot);
  const bool has_failed = has_moved && !own.is_sound();
  std::string lead = was.subjects[0];
  if (is_behaviour(was) && !has_failed && own.middle)
    lead = trials.featured(*own.middle, was.subjects, edit_.aspect).value_or(lead);
  if (!shot.locked && !shot.pinned && !was.gantry && (has_failed || is_behaviour(was)))
    place_again(index, own, lead, has_moved);
  if (!has_failed) return;
  const std::string trouble = own.is_safe ? "often does not see " + lead : "is too near the level";
  remark(edit_.shots[index].set_up == was ? "The camera of " + title(index) + " " + trouble + "."
                                          : "Placed " + title(index) + " again, since its old camera " + trouble + ".");
}

Status Revision::take_up(std::string& error) {
  const Take& take = production_.take;
  name_shots(edit_);
  trim_to_take();
  if (std::string fault = fault_of(edit_, take); !fault.empty()) return refuse(error, std::move(fault));
  for (std::size_t index = 0; index < edit_.shots.size(); ++index) {
    EditedShot& shot = edit_.shots[index];
    std::erase_if(shot.runners_up,
                  [&](const SetUp& each) { return !fault_of({{{shot.from, shot.to, each}}}, take).empty(); });
    if (!is_filmed_again(shot.set_up) || is_stop_gap(shot.set_up)) continue;
    if (const std::string cause = trials_for(shot).fit(shot.set_up); !cause.empty())
      return refuse(error, title(index) + ": " + cause);
    trials_.clear();
  }
  // The sizes of pictures in whole pixels give slightly different aspects for one shape.
  const bool is_reshaped = std::abs(production_.style.lens.aspect / edit_.aspect - 1) > 0.01;
  std::size_t moved = 0;
  for (std::size_t index = 0; index < edit_.shots.size(); ++index) {
    std::string motion = motion_in(edit_.shots[index], take);
    const bool has_moved = motion != edit_.shots[index].motion;
    if (has_moved || is_reshaped) frame_again(index, has_moved, is_reshaped);
    if (has_moved) report_cut(index), ++moved;
    edit_.shots[index].motion = std::move(motion);
    trials_.clear();
  }
  if (moved > 0)
    remark("The action has changed in " + std::to_string(moved) + " of the shots, which are framed again.");
  if (is_reshaped) remark("Framed the shots again for the new aspect, with the same cuts.");
  edit_.aspect = production_.style.lens.aspect;
  return {};
}

// Returns the number of shots that take their place.
std::size_t Revision::cut_again(std::size_t first, std::size_t end) {
  std::vector<EditedShot>& shots = edit_.shots;
  const FrameSpan span = frames_of(production_, shots[first].from, shots[end - 1].to);
  const Stretch stretch{span, span};
  FilmSoFar film;
  if (follows_on(first)) film.last = view(shots[first - 1]).last;
  const Edge next = follows_on(end) ? view(shots[end]).first : Edge{};
  production_.request.seed = recut_seed_;
  for (std::ptrdiff_t frame = span.first, length = production_.frames_in(reel_length); frame < span.end;) {
    const bool is_last = frame + length + length / 4 >= span.end;
    const FrameSpan reel{frame, is_last ? span.end : frame + length};
    Dailies dailies(production_, stretch, reel, room_.pins());
    std::vector<Task> tasks = dailies.tasks();
    crew_.run(tasks, *crew_.level(production_.time_of(reel.first), production_.time_of(reel.end)));
    if (is_last) film.next = next;
    frame = dailies.cut(film, is_last ? reel.end : reel.end - production_.frames_in(reel_tail));
    if (frame == reel.first) length *= 2;
  }
  production_.request.seed = edit_.seed;

  const auto old = std::span(shots).subspan(first, end - first);
  for (EditedShot& shot : film.edit.shots) {
    make_fair(shot, production_);
    if (shot.pinned) static_cast<void>(trials_for(shot).fit(shot.set_up));
    for (const EditedShot& was : old) inherit(shot, was);
  }
  const auto place = shots.begin() + static_cast<std::ptrdiff_t>(first);
  shots.insert(shots.erase(place, place + std::ssize(old)), film.edit.shots.begin(), film.edit.shots.end());
  name_shots(edit_);
  return film.edit.shots.size();
}

Status Revision::recut(double from, double to, std::string& error) {
  if (!(from < to)) return refuse(error, "the range must end after it starts");
  if (room_.ball()) return refuse(error, "a ball game is covered by one camera, so it has no cuts to make again");
  std::vector<EditedShot>& shots = edit_.shots;
  // A take that has grown is covered by carrying the last shot on, and cutting that again.
  const double end_of_take = std::min(production_.time_of(production_.frames.end),
                                      production_.time_of(production_.frames_in(std::min(to, longest_step))));
  if (from <= shots.back().to && end_of_take >= shots.back().to + shortest_shot)
    shots.push_back({shots.back().to, end_of_take, shots.back().set_up});
  const auto is_inside = [&](const EditedShot& shot) { return within((shot.from + shot.to) / 2, from, to); };
  const auto is_free = [&](const EditedShot& shot) { return is_inside(shot) && !shot.locked && !shot.pinned; };
  if (std::ranges::none_of(shots, is_free)) {
    return refuse(error, (std::ranges::any_of(shots, is_inside) ? "every shot is locked or pinned from "
                                                                : "no shot has its middle from ") +
                             seconds_text(from) + " to " + seconds_text(to));
  }
  for (std::size_t first = 0; first < shots.size(); ++first) {
    if (!is_free(shots[first])) continue;
    std::size_t end = first + 1;
    while (follows_on(end) && is_free(shots[end])) ++end;
    const std::size_t count = cut_again(first, end), last = first + count - 1;
    remark("Cut " + seconds_text(shots[first].from) + " to " + seconds_text(shots[last].to) + " again, as " +
           title(first) + (count > 1 ? " to " + title(last) : "") + ".");
    report_cut(first), report_cut(last + 1);
    first = last;
  }
  return {};
}

}  // namespace auteur
