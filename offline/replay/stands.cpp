#include "replay/stands.hpp"

#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr std::array spans_in_paces{0.55, 1.1, 2.4};
constexpr double overlap = 2.2;  // Spans of one length that cover each moment.
constexpr double handles = 0.8;  // s filmed before and after a span.
constexpr std::size_t actors_a_span = 4;

constexpr int random_places = 44, refinements = 14, most_samples = 14;
constexpr std::size_t stands_kept = 2;
constexpr double different_side = 0.5;  // A cosine.
constexpr double room = 0.3;            // m round a camera on one the size of a person.
constexpr double least_room = 0.14;     // m, where nothing better is found.
// In body heights.
constexpr double nearest = 1.3, farthest = 15, fastest_glide = 4.5, slow_glide = 0.06;
constexpr float farthest_track = 3, widest_of_a_face = to_radians(75.F);
constexpr double track_lag = 0.25;  // s
constexpr int track_places = 16;
constexpr float lowest_elevation = to_radians(-8.F), highest_elevation = to_radians(34.F);

// Worths, beside that of seeing an event of importance 1.
constexpr double presence_worth = 0.25, face_worth = 0.06, close_face_worth = 0.4;
constexpr double swing_cost = 0.07, steep_cost = 2, close_cost = 1, far_cost = 0.08;
constexpr double easy_elevation = 0.35;      // A sine.
constexpr double in_one_picture = 0.35;      // A cosine.
constexpr double least_relative_size = 0.2;  // Of another beside the lead, and so the most ratio of their distances.

// The near end of a long body, such as a truck's, looms unless the camera stands back by this many times its overhang.
constexpr double looming = 3, widest_person = 0.2;  // The second is a radius over a height.

double overhang_of(const Body& body, double scale) {
  return std::max(
      std::max(body.radius, size_of(body).z / 2) - std::max(widest_person * body.height, Body{}.radius * scale), 0.0);
}

class Surveyor {
 public:
  Surveyor(const Reel& reel, const Assignment& assignment, bool close)
      : reel_(reel),
        assignment_(assignment),
        close_(close),
        scale_(std::min(reel.production.take.scale(assignment.actor), 1.0)) {
    std::vector<int> present;
    for (int step = assignment.main_first; step < assignment.main_end; ++step) {
      if (lead_at(reel, assignment, step) != nullptr) present.push_back(step);
    }
    for (std::size_t i = 0; i < present.size(); i += 1 + (present.size() - 1) / most_samples)
      sights_.push_back(sight_of(*lead_at(reel, assignment, present[i]), present[i]));
  }

  [[nodiscard]] bool has_lead() const { return !sights_.empty(); }

  // In clear sight of the lead at some moment, which proves that it is inside the level.
  [[nodiscard]] Stand propose(Random& random) const {
    const Sight& sight = sights_[random.below(static_cast<int>(sights_.size()))];
    const SampledActor& lead = *sight.lead;
    const float elevation = between(lowest_elevation, highest_elevation, random.uniform() * random.uniform());
    dvec3 way(direction_at(random.between(0, 2 * static_cast<float>(pi)), elevation));
    if (!sight.others.empty() &&
        random.below(2) == 0) {  // Two who are far apart are only both seen from near their line.
      way = unit_or(way * 0.55 + unit_or(lead.head - sight.others[0].head, way) * (random.below(3) == 0 ? -1.0 : 1.0),
                    way);
    }
    const double range = lead.body.height * nearest * std::pow(farthest / nearest, random.uniform());
    Stand stand{toward(sight.time, lead.head, way, range), {}, sight.time};
    const dvec3 travel = level_part(sights_.back().lead->head - sights_[0].lead->head) /
                         std::max(sights_.back().time - sights_[0].time, 1.0);
    if (random.below(3) == 0) {
      const dvec3 aside =
          unit_or(cross(way, dvec3(up)), dvec3(0)) * (slow_glide * range / nearest * random.between(-1, 1));
      stand.velocity =
          limit_length(travel * double{random.between(0.4F, 1)} + aside,
                       std::min(fastest_glide * lead.body.height, reel_.production.style.motion.max_speed));
    }
    return stand;
  }

  [[nodiscard]] Stand propose_on(const std::shared_ptr<const DollyTrack>& track, Random& random) const {
    const Sight& sight = sights_[random.below(static_cast<int>(sights_.size()))];
    const SampledActor& lead = *sight.lead;
    const dvec3 way(direction_at(yaw_of(lead.facing) + widest_of_a_face * random.between(-1, 1),
                                 random.between(lowest_elevation, -lowest_elevation)));
    return {toward(sight.time, lead.head, way, lead.body.height * random.between(nearest, farthest_track)) -
                track->at(sight.time),
            {},
            sight.time,
            track};
  }

  [[nodiscard]] Stand nudge(Stand stand, Random& random) const {
    const double reach = 0.3 * distance(stand.place, sights_[sights_.size() / 2].lead->head) * random.uniform();
    stand.place =
        toward(stand.moment, stand.place, unit_or(dvec3(random.in_cube() * vec3(1, 0.5, 1)), dvec3(up)), reach);
    return stand;
  }

  // It gives up once that cannot be above `bound`.
  [[nodiscard]] double worth(const Stand& stand, double bound) const {
    double worth = 0;
    for (const Sight& sight : sights_) worth += sight.most_worth + manner(stand, sight);
    for (const Sight& sight : sights_) {
      if (worth <= bound) break;
      worth -= sight.most_worth - seen(stand.eye(sight.time), sight);
    }
    return worth;
  }

  [[nodiscard]] bool is_clear(const Stand& stand, double person_radius) const {
    const double radius = person_radius * scale_;
    const int stride = stand.track || !reel_.sets.empty() ? 1 : assignment_.end - assignment_.first;
    for (int step = assignment_.first; step < assignment_.end; step += stride) {
      if (!is_clear(reel_.world_at(reel_.time_of(step)), stand.eye(reel_.time_of(step)),
                    stand.eye(reel_.time_of(step + stride)), radius))
        return false;
    }
    return true;
  }

  [[nodiscard]] static bool is_clear(const World& world, const dvec3& from, const dvec3& to, double radius) {
    // Spheres this close together leave no gap that a wall could pass through.
    const int spheres = static_cast<int>(distance(from, to) / radius) + 1;
    if (from != to && world.blocked(to_plain(from), to_plain(to), blocks_camera)) return false;
    for (int i = from == to ? 1 : 0; i <= spheres; ++i) {
      if (world.overlaps(to_plain(between(from, to, static_cast<double>(i) / spheres)), radius, blocks_camera))
        return false;
    }
    return true;
  }

  [[nodiscard]] dvec3 side_of(const Stand& stand) const {
    const Sight& middle = sights_[sights_.size() / 2];
    return unit_or(level_part(stand.eye(middle.time) - middle.lead->head), dvec3(0));
  }

 private:
  struct Other {
    dvec3 head;
    double worth;
  };
  struct Sight {
    double time;
    const SampledActor* lead;
    double lead_worth, most_worth;
    std::vector<Other> others{};
  };

  [[nodiscard]] Sight sight_of(const SampledActor& lead, int step) const {
    const Instant& instant = reel_.instants[step];
    const int index = instant.find(lead.actor);
    double importance = 0;
    for (const Claim& claim : instant.claims)
      importance = std::max<double>(importance, claim.subject == index ? claim.importance : 0);
    Sight sight{reel_.time_of(step), &lead, presence_worth + importance, presence_worth + importance};
    for (int other = 0; other < std::ssize(instant.actors); ++other) {
      const double worth = worth_beside(instant, index, other);
      if (worth <= 0 || close_) continue;
      sight.others.push_back({instant.actors[other].head, worth});
      sight.most_worth += worth;
    }
    std::ranges::sort(sight.others, std::greater{}, &Other::worth);
    return sight;
  }

  [[nodiscard]] dvec3 toward(double time, const dvec3& from, const dvec3& way, double range) const {
    const auto hit =
        reel_.world_at(time).raycast(to_plain(from), to_plain(way), range + 2 * room * scale_, blocks_camera);
    return from + way * (hit ? std::clamp(hit->distance - 2 * room * scale_, hit->distance / 2,
                                          std::max(range, hit->distance / 2))
                             : range);
  }

  [[nodiscard]] double manner(const Stand& stand, const Sight& sight) const {
    const SampledActor& lead = *sight.lead;
    const dvec3 offset = stand.eye(sight.time) - lead.head;
    const double range = length(offset) + 1e-6;
    const dvec3 way = offset / range;
    const double swing = stand.track ? 0 : length(cross(dvec3(lead.velocity) - stand.velocity, way)) / range;
    const double heights = (range - looming * overhang_of(lead.body, lead.scale)) / lead.body.height;
    const double face =
        (close_ ? close_face_worth : face_worth) + reel_.production.replay.face_weight * sight.lead_worth;
    return face * dot(way, dvec3(lead.facing)) / 2 - swing_cost * swing * (1 + swing) -
           steep_cost * squared(std::max(std::abs(way.y) - easy_elevation, 0.0)) -
           close_cost * std::max(1 - heights / nearest, 0.0) - far_cost * heights / farthest;
  }

  [[nodiscard]] double seen(const dvec3& eye, const Sight& sight) const {
    const auto is_seen = [&](const dvec3& point) {
      return !reel_.world_at(sight.time).blocked(to_plain(eye), to_plain(point), blocks_view);
    };
    if (!is_seen(sight.lead->head)) return 0;
    double worth = sight.lead_worth * (is_seen(point_on(sight.lead->body, 0.4)) ? 1 : 0.75);
    const dvec3 to_lead = sight.lead->head - eye;
    for (const Other& other : sight.others) {
      const dvec3 to_other = other.head - eye;
      const auto [near, far] = std::minmax({length(to_lead), length(to_other)});
      const double cosine = dot(to_lead, to_other) / (near * far + 1e-9);
      // The farther of the two must be readable through a lens that holds both.
      const double spread = std::sqrt(std::max(1 - cosine, 0.0)) * far / sight.lead->body.height;
      if (cosine > in_one_picture && near > least_relative_size * far && spread < farthest * 0.7 && is_seen(other.head))
        worth += other.worth;
    }
    return worth;
  }

  const Reel& reel_;

  const Assignment& assignment_;
  bool close_;    // Whether it is for the lead's face alone.
  double scale_;  // Of the room round the camera, which is less for a small lead and no more for a large one.
  std::vector<Sight> sights_;
};

// The actors' runs in some steps, by how much they matter there.
std::vector<std::pair<std::size_t, int>> principals(const Reel& reel, int first, int end) {
  std::map<std::pair<std::size_t, int>, double> worths;
  for (int step = first; step < end; ++step) {
    const Instant& instant = reel.instants[step];
    for (const SampledActor& sampled : instant.actors) worths[{sampled.actor, sampled.run}] += 1e-3;
    for (const Claim& claim : instant.claims)
      worths[{instant.actors[claim.subject].actor, instant.actors[claim.subject].run}] += claim.importance;
  }
  std::vector<std::pair<std::size_t, int>> runs;
  runs.reserve(worths.size());
  for (const auto& [run, worth] : worths) runs.push_back(run);
  std::ranges::sort(runs, {}, [&](const auto& run) { return std::pair(-worths[run], run); });
  runs.resize(std::min(runs.size(), actors_a_span));
  return runs;
}

// A stretch with nobody in it is filmed from a stand for whoever leaves before it, or comes after it.
void assign_gaps(const Reel& reel, std::vector<Assignment>& assignments) {
  const int margin = reel.steps_in(reel.production.replay.pace);
  const auto is_empty = [&](int step) { return reel.instants[step].actors.empty(); };
  for (int first = 0, end = 0; first < reel.steps; first = end + 1) {
    for (end = first; end < reel.steps && is_empty(end);) ++end;
    const int from = std::max(first - margin, 0);
    const int to = std::min(end + margin, reel.steps);
    if (end == first) continue;
    for (const auto& [actor, run] : principals(reel, from, to)) assignments.push_back({actor, run, from, to, from, to});
  }
}

}  // namespace

const SampledActor* lead_at(const Reel& reel, const Assignment& assignment, int step) {
  const Instant& instant = reel.instants[step];
  const int index = instant.find(assignment.actor);
  return index >= 0 && instant.actors[index].run == assignment.run ? &instant.actors[index] : nullptr;
}

float worth_beside(const Instant& instant, int lead, int other) {
  constexpr float party_share = 0.7F, stranger_share = 0.4F;
  float worth = 0;
  for (const Claim& claim : instant.claims) {
    const bool together = std::minmax(claim.subject, claim.target) == std::minmax(lead, other);
    if (together || claim.subject == other)
      worth = std::max(worth, claim.importance * (together ? party_share : stranger_share));
  }
  return other == lead ? 0 : worth;
}

std::vector<Assignment> assignments_for(const Reel& reel) {
  std::vector<Assignment> assignments;
  const int handle = reel.steps_in(handles);
  for (const double paces : spans_in_paces) {
    const int length = std::max(reel.steps_in(paces * reel.production.replay.pace), 2);
    const int stride = std::max(static_cast<int>(length / overlap), 1);
    for (int start = stride - length; start < reel.steps; start += stride) {
      const int first = std::max(start, 0);
      const int end = std::min(start + length, reel.steps);
      for (const auto& [actor, run] : principals(reel, first, end)) {
        assignments.push_back(
            {actor, run, std::max(first - handle, 0), std::min(end + handle, reel.steps), first, end});
      }
    }
  }
  assign_gaps(reel, assignments);
  return assignments;
}

std::vector<Stand> scout_stands(const Reel& reel, const Assignment& assignment, Random& random) {
  const Surveyor surveyor(reel, assignment, false);
  std::vector<std::pair<double, Stand>> kept;
  const auto consider = [&](const Stand& stand, double radius) {
    // It competes with the one on its own side, or else with the worst.
    auto rival = std::ranges::find_if(kept, [&](const auto& each) {
      return dot(surveyor.side_of(each.second), surveyor.side_of(stand)) > different_side;
    });
    if (rival == kept.end() && kept.size() == stands_kept)
      rival = std::ranges::min_element(kept, {}, &std::pair<double, Stand>::first);
    const double bound = rival == kept.end() ? -1e9 : rival->first;
    const double worth = surveyor.worth(stand, bound);
    if (worth <= bound || !surveyor.is_clear(stand, radius)) return;
    (rival == kept.end() ? kept.emplace_back() : *rival) = {worth, stand};
  };
  for (int i = 0; i < random_places && surveyor.has_lead(); ++i) consider(surveyor.propose(random), room);
  for (int i = 0; i < random_places && surveyor.has_lead() && kept.empty(); ++i)
    consider(surveyor.propose(random), least_room);
  for (std::size_t i = 0; i < refinements * kept.size(); ++i)
    consider(surveyor.nudge(kept[i % kept.size()].second, random), room);
  std::vector<Stand> stands;
  stands.reserve(kept.size());
  for (const auto& [worth, stand] : kept) stands.push_back(stand);
  return stands;
}

std::vector<Stand> scout_tracks(const Reel& reel, const Assignment& assignment, Random& random) {
  const Surveyor surveyor(reel, assignment, true);
  if (!surveyor.has_lead()) return {};
  auto track = std::make_shared<DollyTrack>(DollyTrack{reel.time_of(assignment.first), reel.interval});
  for (int axis = 0; axis < 3; ++axis) {
    std::vector<std::optional<double>> places;
    for (int step = assignment.first; step < assignment.end; ++step) {
      const SampledActor* lead = lead_at(reel, assignment, step);
      places.push_back(lead != nullptr ? std::optional(lead->head[axis]) : std::nullopt);
    }
    track->axes.at(axis) = blurred(bridged(places), track_lag / reel.interval);
  }
  std::vector<Stand> best;
  double most = 0;
  for (int i = 0; i < track_places; ++i) {
    const Stand stand = surveyor.propose_on(track, random);
    const double worth = surveyor.worth(stand, most);
    if (worth > most && surveyor.is_clear(stand, room)) best = {stand}, most = worth;
  }
  return best;
}

}  // namespace auteur
