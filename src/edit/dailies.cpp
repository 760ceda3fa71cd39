#include "edit/dailies.hpp"

#include <numeric>

#include "edit/mount_scout.hpp"
#include "edit/set_ups.hpp"
#include "edit/talk.hpp"

namespace auteur {
namespace {

// Costs for a second, beside that of missing an event of importance 1.
constexpr double follow_cost = 6;  // For a camera whose pictures are not known.
constexpr double unpinned_cost = 1e5, same_angle_cost = 2;
constexpr double same_angle = 0.6;     // A cosine.
constexpr double spoiling_cost = 1.2;  // For a cut at a decisive moment.
constexpr double talk_cut_cost = 0.1;  // In a conversation, where a cut needs a reason.
constexpr double much_worse = 0.08;    // For each step, by which a rush may cost more than a shot and be its runner-up.
constexpr double mending_cost = 1;     // For a runner-up whose neighbours would have to change.
constexpr std::size_t most_leads = 4;  // Of a reel that is to be one shot.
constexpr double scene_camera_room = 0.125;  // m: a little over what the guard keeps clear.
constexpr double slow_lead = 0.25;           // s before a decisive moment at which the film is slowest.
constexpr std::string_view follow_sentence = "LS on subject 3/4 backright";

std::vector<Rush> film_scene_camera(const Reel& reel, const Level& level, const SetUp& camera) {
  const int first = std::max(reel.steps_in(camera.keys.front().time - reel.time_of(0)), 0);
  const double after = camera.keys.back().time + reel.production.time_of(1);
  const int end = after + 1e-6 >= reel.time_of(reel.steps)
                      ? reel.steps
                      : static_cast<int>((after - reel.time_of(0)) / reel.interval + 1e-6);
  if (first >= end) return {};
  Rush rush{Rush::Kind::behaviour, {camera.name}, {first}};
  rush.set_up.is_scene_camera = true;
  rush.set_up.keys = keys_between(camera.keys, reel.time_of(first), reel.time_of(end));
  view_rush(reel, level, end, [&](double time) { return key_at(camera.keys, time); }, rush);
  for (int i = 0; i < end - first; ++i) {
    if (!is_way_clear(level.at(reel.time_of(first + i)), rush.eyes[i], rush.eyes[i + 1], scene_camera_room))
      rush.offer.costs[i] = forbidden;
  }
  return {rush};
}

// Gives each actor's most urgent assignment the whole of the reel, and drops the rest.
std::vector<Assignment> whole_assignments(const Reel& reel) {
  std::vector<Assignment> whole;
  for (const Assignment& each : assignments_for(reel)) {
    if (whole.size() < most_leads && std::ranges::count(whole, each.actor, &Assignment::actor) == 0)
      whole.push_back({each.actor, each.run, 0, reel.steps, each.urgency});
  }
  return whole;
}

// Returns the cheapest mounts that could take the place of a piece. `cut_costs` is for the cuts into and out of one.
std::vector<SetUp> runners_up_of(const Piece& piece, const std::vector<const Rush*>& all, const Take& take,
                                 const std::function<double(int rush)>& cut_costs) {
  const int middle = (piece.first + piece.end) / 2;
  const auto cost_of = [&](const Offer& offer) {
    const auto steps = std::span(offer.costs).subspan(piece.first - offer.first, piece.end - piece.first);
    return std::accumulate(steps.begin(), steps.end(), 0.0);
  };
  const double most = cost_of(all[piece.rush]->offer) + much_worse * (piece.end - piece.first);
  std::vector<std::pair<double, int>> rivals;
  for (int rush = 0; rush < std::ssize(all); ++rush) {
    const Offer& offer = all[rush]->offer;
    if (!all[rush]->set_up.mount || offer.first > piece.first || offer.end() < piece.end) continue;
    if (const double cost = cost_of(offer); cost < most)
      rivals.emplace_back(cost + std::min(cut_costs(rush), mending_cost), rush);
  }
  std::ranges::sort(rivals);
  const auto eye_of = [&](const Rush& rush) { return rush.eyes[middle - rush.offer.first]; };
  std::vector<dvec3> places;
  if (!all[piece.rush]->eyes.empty()) places.push_back(eye_of(*all[piece.rush]));
  std::vector<SetUp> chosen;
  for (const auto& [cost, index] : rivals) {
    const Rush& rush = *all[index];
    const double apart = another_place * take.scale(take.find(rush.set_up.subjects[0]).value());
    if (std::ranges::any_of(places, [&](const dvec3& place) { return distance(place, eye_of(rush)) < apart; }))
      continue;
    places.push_back(eye_of(rush));
    chosen.push_back(rush.set_up);
    if (chosen.size() == most_runners_up) break;
  }
  return chosen;
}

}  // namespace

double pin_time(double time, FrameSpan span, const Production& production) {
  const bool is_at_end = time >= production.time_of(std::max(span.end - 1, span.first + 1)) - production.time_of(1) / 2;
  return is_at_end ? production.time_of(span.end) : time;
}

Dailies::Dailies(const Production& production, const Stretch& stretch, FrameSpan span,
                 const std::vector<EditedShot>& pins, bool one_shot)
    : reel(production, span),
      stretch_(stretch),
      assignments_(one_shot ? whole_assignments(reel) : assignments_for(reel)) {
  for (const Assignment& assignment : assignments_)
    add_follow(assignment, follow_cost - std::fmod(assignment.urgency, 1));
  add_follow({assignments_.empty() ? 0 : assignments_[0].actor, 0, 0, reel.steps}, 2 * follow_cost);
  const auto step_of = [&](double time) { return reel.step_at(pin_time(time, stretch.frames, production)); };
  for (const EditedShot& pin : pins) {
    const int first = step_of(pin.from), steps = step_of(pin.to) - first;
    if (steps > 0 && !stretch.is_repeat)
      pins_.push_back({Rush::Kind::behaviour, pin.set_up, {first, std::vector<float>(steps)}});
  }
}

void Dailies::add_follow(const Assignment& assignment, double cost) {
  Rush& rush = follows_.emplace_back(
      Rush{Rush::Kind::follow, {"unplanned", {reel.production.take.actors()[assignment.actor]}}, {assignment.first}});
  rush.set_up.sentence = follow_sentence;
  for (int step = assignment.first; step < assignment.end; ++step)
    rush.offer.costs.push_back(
        static_cast<float>(reel.interval * cost * (assignment.lead_in(reel.instants[step]) < 0 ? 2 : 1)));
}

std::vector<Task> Dailies::tasks() {
  std::vector<Task> tasks;
  const auto add = [&](auto film) {
    tasks.emplace_back([film, &batch = batches_.emplace_back()](const Level& level) {
      std::vector<Rush> rushes = film(level);
      if (!level.ran_out()) batch = std::move(rushes);
      return !level.ran_out();
    });
  };
  for (const Rush& pin : pins_) {
    const Sentence& sentence =
        std::ranges::find(reel.production.replay.pins, pin.set_up.sentence, &Pin::text)->sentence;
    const Call call{pin.offer.first, &sentence, casting_of(pin.set_up, reel.production.take)};
    tasks.push_back(film_calls(reel, {pin.set_up, pin.offer.end(), reel.production.style.motion.settle_time, {call}},
                               batches_.emplace_back()));
  }
  tasks.push_back(film_conversations(reel, batches_.emplace_back()));
  for (const SetUp& camera : reel.production.request.cameras)
    add([this, &camera](const Level& level) { return film_scene_camera(reel, level, camera); });
  for (const Assignment& assignment : assignments_)
    add([this, &assignment](const Level& level) { return film_from_mounts(reel, level, assignment); });
  for (CallSheet& sheet : call_sheets_for(reel))
    tasks.push_back(film_calls(reel, std::move(sheet), batches_.emplace_back()));
  return tasks;
}

// The pins come first, each as filmed if it has been. Their tasks were the first too.
std::vector<const Rush*> Dailies::rushes() const {
  std::vector<const Rush*> all;
  all.reserve(batches_.size() + follows_.size());
  for (std::size_t i = 0; i < pins_.size(); ++i)
    all.push_back(i < batches_.size() && !batches_[i].empty() ? batches_[i].data() : &pins_[i]);
  for (std::size_t i = pins_.size(); i < batches_.size(); ++i) {
    for (const Rush& rush : batches_[i]) all.push_back(&rush);
  }
  for (const Rush& rush : follows_) all.push_back(&rush);
  return all;
}

Offer Dailies::offer_of(const Rush& rush, const FilmSoFar& film) const {
  Offer offer = rush.offer;
  for (const Rush& pin : pins_) {
    for (int step = std::max(pin.offer.first, offer.first); step < std::min(pin.offer.end(), offer.end()); ++step)
      offer.costs[step - offer.first] = static_cast<float>(unpinned_cost * reel.interval);
  }
  if (offer.end() == reel.steps && !rush.edges.empty() && !offer.costs.empty() &&
      fault_of_cut(rush.edges.back(), film.next))
    offer.costs.back() += static_cast<float>(forbidden);
  if (!stretch_.is_repeat || !film.seen_from) return offer;
  const Event& event = *stretch_.twice->event;
  const std::optional<Presence> subject =
      reel.production.take.at(event.subject.index, std::max(event.start, event.end - reel.interval));
  const dvec3 head = head_of(subject.value_or(Presence{}).body), before = unit_or(*film.seen_from - head, dvec3(0));
  for (std::size_t i = 0; i + 1 < rush.eyes.size(); ++i) {
    if (dot(unit_or(rush.eyes[i] - head, before), before) > same_angle)
      offer.costs[i] += static_cast<float>(same_angle_cost * reel.interval);
  }
  return offer;
}

EditedShot Dailies::shot_of(const Rush& rush, const Piece& piece) const {
  const Production& production = reel.production;
  EditedShot shot{reel.time_of(piece.first), reel.time_of(piece.end), rush.set_up, piece.rush < std::ssize(pins_)};
  std::vector<std::string>& subjects = shot.set_up.subjects;
  if (!rush.set_up.keys.empty()) shot.set_up.keys = keys_between(rush.set_up.keys, shot.from, shot.to);
  // A camera with keys films whom it likes, and its place is proved by a clear line to someone whom it shows.
  if (!rush.set_up.keys.empty() && !shot.pinned) {
    const int main = rush.mains[piece.first - rush.offer.first];
    const std::string& name = production.take.actors()[main >= 0              ? main
                                                       : assignments_.empty() ? 0
                                                                              : assignments_[0].actor];
    if (std::ranges::count(subjects, name) == 0) subjects.push_back(name);
  }
  const auto slow = std::ranges::find_if(stretch_.slow, [&](const Highlight& moment) {
    const auto is_party = [&](const std::string& name) {
      return involves(*moment.event, production.take.find(name).value());
    };
    return moment.time > shot.from && moment.time <= shot.to && std::ranges::any_of(subjects, is_party);
  });
  if (slow != stretch_.slow.end() && production.request.slow_motion < 1)
    shot.slow_at = slow->time - slow_lead, shot.slow_motion = production.request.slow_motion;
  return shot;
}

std::ptrdiff_t Dailies::cut(FilmSoFar& film, std::ptrdiff_t end) const {
  const ReplayStyle& style = reel.production.replay;
  const std::vector<const Rush*> all = rushes();
  FilmCosts costs{.steps = reel.steps, .lengths = reel.length_costs()};
  for (std::size_t i = 0; i < all.size(); ++i)
    costs.offers.push_back(i < pins_.size() ? pins_[i].offer : offer_of(*all[i], film));
  const Edge unknown;
  const auto edge_of = [&](int rush, int step) -> const Edge& {
    if (rush == FilmCosts::opening) return film.last;
    return all[rush]->edges.empty() ? unknown : all[rush]->edges[step - all[rush]->offer.first];
  };
  costs.of_cut = [&](int from, int to, int step) {
    return cut_cost(edge_of(from, step), edge_of(to, step), style.variety);
  };
  for (const Instant& instant : reel.instants)
    costs.of_any_cut.push_back(spoiling_cost * instant.hold + (instant.talk ? talk_cut_cost : 0));

  std::ptrdiff_t reached = reel.frames.first;
  const std::vector<Piece> pieces = cheapest_film(costs);
  for (const Piece& piece : pieces) {
    if (reel.frame_of(piece.end) > end) break;
    const Rush& rush = *all[piece.rush];
    EditedShot& shot = film.edit.shots.emplace_back(shot_of(rush, piece));
    const Edge& next = &piece == &pieces.back() ? film.next : edge_of((&piece)[1].rush, piece.end);
    shot.runners_up = runners_up_of(piece, all, reel.production.take, [&](int rival) {
      return cut_cost(film.last, edge_of(rival, piece.first), style.variety) +
             cut_cost(edge_of(rival, piece.end), next, style.variety);
    });
    film.last = edge_of(piece.rush, piece.end);
    if (stretch_.twice && !stretch_.is_repeat && stretch_.twice->time > shot.from && stretch_.twice->time <= shot.to &&
        !rush.eyes.empty())
      film.seen_from = rush.eyes[reel.step_at(stretch_.twice->time) - rush.offer.first];
    reached = reel.frame_of(piece.end);
  }
  return reached;
}

}  // namespace auteur
