#include "edit/mount_scout.hpp"

#include "camera/mounted/operator.hpp"
#include "edit/set_ups.hpp"
#include "grammar/motivation.hpp"

namespace auteur {
namespace {

constexpr double handles = 0.8;  // s filmed before and after an assignment, but by a track.
constexpr int tries = 80, track_tries = 14, refinements = 16, most_samples = 10;
constexpr int most_others = 3;
constexpr std::size_t mounts_kept = 2;
constexpr double different_side = 0.5;           // A cosine.
constexpr double room = 0.3, least_room = 0.16;  // m round a camera on a person, and where nothing better is found.
// In body heights.
constexpr double nearest = 1.3, farthest = 15, farthest_track = 4, fastest_glide = 4.5, slow_glide = 0.06;
// How far the level may push a shot from its bearing and its elevation, and leave it the same shot.
constexpr float bearing_play = to_radians(40.F), elevation_play = to_radians(18.F);

// Worths, beside that of seeing an event of importance 1.
constexpr double presence_worth = 0.25, face_worth = 0.06, party_share = 1.1, stranger_share = 0.8;
constexpr double swing_cost = 0.07, close_cost = 1, far_cost = 0.02;
constexpr double in_one_picture = 0.35;  // A cosine.
// The near end of a long body, such as a truck's, looms unless the camera stands back by this many times its overhang.
constexpr double looming = 3;

// The usual height of the eyes on screen, at the shot size that is nearest to this one.
double eye_line_at(double size) {
  return std::ranges::min(size_rules, {},
                          [&](const SizeRule& rule) { return std::abs(std::log(size * rule.frame_height())); })
      .eye_line;
}

enum class Others { none, parties, all };

struct Candidate {
  const Recipe* recipe = nullptr;  // None for a place that was taken for want of room.
  Mount mount;
  dvec3 way{};  // From the lead to where the recipe would stand.
  double worth = 0;
};

// Someone who is wanted in the same picture as the lead.
struct Other {
  const ActorState* state = nullptr;
  double worth = 0;
};

// The lead at one step, with the weightiest event that it has a part in.
struct Sight {
  Sight() = default;
  Sight(const Instant& instant, int index, double when) : time(when), lead(&instant.actors[index]) {
    for (const Claim& each : instant.claims) {
      const bool is_party = each.subject == index || each.target == index;
      const int other = !is_party ? each.subject : each.target < 0 ? index : each.subject + each.target - index;
      if (is_party && claim.importance == 0) claim = each, party = other != index ? &instant.actors[other] : nullptr;
      if (other != index && std::ranges::count(others, &instant.actors[other], &Other::state) == 0)
        others.push(
            {&instant.actors[other], each.importance * (is_party ? party_share * (1 + each.climax) : stranger_share)});
    }
  }

  double time = 0;
  const ActorState *lead = nullptr, *party = nullptr;
  Claim claim{};
  Few<Other, most_others> others;
};

class MountScout {
 public:
  MountScout(const Reel& reel, const Level& level, const Assignment& assignment)
      : reel_(reel),
        level_(level),
        assignment_(assignment),
        random_(reel.production.request.seed + reel.frame_of(assignment.first),
                assignment.actor * 4096 + assignment.end - assignment.first),
        scale_(std::min(reel.production.take.scale(assignment.actor), 1.0)) {
    for (int step = assignment.first; step < assignment.end; ++step) {
      if (const int lead = assignment.lead_in(reel.instants[step]); lead >= 0)
        sights_.emplace_back(reel.instants[step], lead, reel.time_of(step));
    }
    peak_ = std::ranges::max(sights_, {}, [](const Sight& sight) { return sight.claim.importance; });
    const std::size_t stride = 1 + (sights_.size() - 1) / most_samples;
    std::erase_if(sights_, [&, count = std::size_t{0}](const Sight&) mutable { return count++ % stride != 0; });
    recipes_ = recipes_for(peak_);
  }

  std::vector<Rush> film() {
    std::vector<Rush> rushes;
    const double size = wanted_size(reel_.production.replay, peak_.claim.importance) * peak_.claim.inflection.size;
    for (const Candidate& stand : scout(false)) {
      rushes.push_back(shoot(stand, size, Others::all));
      const double row = stand.recipe != nullptr ? stand.recipe->size.at(0).value_or(0) : 0;
      const double own = stand.recipe != nullptr ? 1 / size_rules.at(std::lround(row)).frame_height() : size;
      rushes.push_back(
          shoot(stand, random_.below(2) == 0 ? own : 2 * size, random_.below(2) == 0 ? Others::none : Others::parties));
    }
    for (const Candidate& track : scout(true))
      rushes.push_back(
          shoot(track, size * random_.between(1, 2), random_.below(3) > 0 ? Others::parties : Others::none));
    return rushes;
  }

 private:
  // The library's shots that suit the event, as the live director would list them. A camera that knows the future can
  // hold a runner, so speed rules none out.
  [[nodiscard]] std::vector<const Recipe*> recipes_for(const Sight& sight) {
    const ShotLibrary& library = *reel_.production.library;
    Beat beat{.priority = sight.claim.importance};
    for (int party = 0; party < (sight.party != nullptr ? 2 : 1); ++party) beat.actors.push({});
    const Event* event = sight.claim.event;
    characterise(beat, event != nullptr ? event->action : "wait", event != nullptr ? event->manner : Manner{},
                 library.actions);
    const double separation =
        sight.party != nullptr ? distance(sight.lead->head, sight.party->head) / sight.lead->scale : 0;
    std::vector<const Recipe*> recipes;
    for (const Contender& contender :
         shortlist({.beat = beat, .coherence = 1, .separation = separation}, library, random_)) {
      if (contender.recipe->placement != Recipe::Placement::sentence) recipes.push_back(contender.recipe);
    }
    return recipes;
  }

  std::vector<Candidate> scout(bool rides) {
    const int handle = rides ? 0 : reel_.steps_in(handles);
    first_ = std::max(assignment_.first - handle, 0), end_ = std::min(assignment_.end + handle, reel_.steps);
    blank_ = {rides ? Mount::Kind::track : Mount::Kind::tripod,
              {},
              {},
              sights_[0].time,
              reel_.time_of(first_),
              reel_.time_of(end_),
              !reel_.production.replay.holds_lens};
    path_ = MountPath(blank_, [&](int, double time) { return reel_.production.take.at(assignment_.actor, time); });
    std::vector<Candidate> kept;
    const auto consider = [&](Candidate candidate, double radius) {
      // It competes with the one on its own side, or else with the worst.
      auto rival = std::ranges::find_if(
          kept, [&](const Candidate& each) { return dot(side_of(each), side_of(candidate)) > different_side; });
      if (rival == kept.end() && kept.size() == (rides ? 1 : mounts_kept))
        rival = std::ranges::min_element(kept, {}, &Candidate::worth);
      const double bound = rival == kept.end() ? -HUGE_VAL : rival->worth;
      candidate.worth = worth_of(candidate.mount, bound);
      if (candidate.worth > bound && is_clear(candidate.mount, radius * scale_))
        (rival == kept.end() ? kept.emplace_back() : *rival) = candidate;
    };
    const auto any_recipe = [&] {
      return recipes_.empty() ? nullptr : recipes_[random_.below(static_cast<int>(recipes_.size()))];
    };
    for (int i = 0; i < (rides ? track_tries : tries); ++i) consider(propose(any_recipe()), room);
    for (int i = 0; i < tries && kept.empty() && !rides; ++i) consider(propose(nullptr), least_room);
    for (std::size_t i = 0; i < refinements * kept.size(); ++i) {
      if (const auto near = nudged(kept[i % kept.size()])) consider(*near, room);
    }
    return kept;
  }

  // A place in clear sight of the lead at some moment, which proves that it is inside the level.
  Candidate propose(const Recipe* recipe) {
    const Sight& sight = random_.below(3) == 0 ? peak_ : sights_[random_.below(static_cast<int>(sights_.size()))];
    const ActorState& lead = *sight.lead;
    const float front = yaw_of(sight.party != nullptr ? vec3(sight.party->head - lead.head) : lead.facing);
    const auto any_bearing = random_.between(-180, 180);
    // A shot that places two actors on screen stands behind the nearer.
    const double bearing =
        recipe == nullptr
            ? any_bearing
            : recipe->bearing.at(0).value_or(recipe->placement == Recipe::Placement::two_subject ? 170 : any_bearing);
    const float yaw = front + std::copysign(static_cast<float>(to_radians(bearing)), any_bearing);
    const auto elevation = static_cast<float>(
        to_radians(recipe != nullptr ? recipe->elevation.at(0).value_or(0) + sight.claim.inflection.elevation : 10));
    const dvec3 way(direction_at(yaw + bearing_play * random_.between(-1, 1),
                                 elevation + elevation_play * (random_.uniform() - random_.uniform())));
    const bool rides = blank_.kind == Mount::Kind::track;
    const double range =
        lead.body.height * nearest * std::pow((rides ? farthest_track : farthest) / nearest, random_.uniform());
    Candidate candidate{recipe, blank_, direction_at(yaw, elevation)};
    Mount& mount = candidate.mount;
    mount.moment = sight.time;
    mount.place = toward(sight.time, lead.head, way, range);
    if (rides || random_.below(3) > 0) return candidate;
    const dvec3 travel = level_part(sights_.back().lead->head - sights_[0].lead->head) /
                         std::max(sights_.back().time - sights_[0].time, 1.0);
    const dvec3 aside =
        unit_or(cross(way, dvec3(up)), dvec3(0)) * (slow_glide * range / nearest * random_.between(-1, 1));
    mount.kind = Mount::Kind::glide;
    mount.velocity = to_plain(
        limit_length(travel * double{random_.between(0.4F, 1)} + aside,
                     std::min(fastest_glide * lead.body.height, reel_.production.style.motion.max_speed * lead.scale)));
    return candidate;
  }

  // Returns nothing if the step would make it another shot.
  std::optional<Candidate> nudged(Candidate candidate) {
    Mount& mount = candidate.mount;
    const dvec3 head = head_of(reel_.production.take.at(assignment_.actor, mount.moment).value_or(Presence{}).body);
    const dvec3 arm = to_glm(mount.place) - head;
    const dvec3 moved = arm + dvec3(random_.in_cube() * vec3(1, 0.5, 1)) * (0.25 * length(arm) * random_.uniform());
    const dvec3 way = unit_or(moved, candidate.way);
    if (candidate.recipe != nullptr && dot(way, candidate.way) < std::cos(bearing_play)) return std::nullopt;
    mount.place = toward(mount.moment, head, way, length(moved));
    return candidate;
  }

  [[nodiscard]] Vec3 toward(double time, const dvec3& from, const dvec3& way, double range) const {
    const double margin = 2 * room * scale_;
    const auto hit = level_.at(time).raycast(to_plain(from), to_plain(way), range + margin, blocks_camera);
    return to_plain(from + way * (hit ? std::max(std::min(hit->distance - margin, range), hit->distance / 2) : range));
  }

  [[nodiscard]] dvec3 side_of(const Candidate& candidate) const {
    return unit_or(level_part(path_.eye(candidate.mount, peak_.time) - peak_.lead->head), dvec3(0));
  }

  static double lead_worth(const Sight& sight) {
    return presence_worth + sight.claim.importance * (1 + sight.claim.climax);
  }

  // What another actor adds if nothing hides it. Both must be legible through a lens that holds them, which favours
  // a long lens from behind one of them.
  [[nodiscard]] double other_worth(const dvec3& eye, const Sight& sight, const Other& other) const {
    const dvec3 to_lead = sight.lead->head - eye, to_other = other.state->head - eye;
    const auto [near, far] = std::minmax({length(to_lead) + 1e-6, length(to_other) + 1e-6});
    const double cosine = std::min(dot(to_lead, to_other) / (near * far), 1.0), height = sight.lead->body.height;
    const double half =
        std::max(std::sqrt((1 - cosine) / (1 + std::abs(cosine))) * 1.5 / reel_.production.style.lens.aspect,
                 height / (2 * near));
    if (cosine < in_one_picture) return 0;
    return other.worth * std::sqrt(legibility(other.state->body.height / (2 * far * half)));
  }

  // It gives up once the worth cannot be above `bound`.
  [[nodiscard]] double worth_of(const Mount& mount, double bound) const {
    double worth = 0;
    for (const Sight& sight : sights_) {
      const ActorState& lead = *sight.lead;
      const dvec3 eye = path_.eye(mount, sight.time);
      const double range = distance(eye, lead.head) + 1e-6;
      const dvec3 way = (eye - lead.head) / range;
      const double swing = mount.kind == Mount::Kind::track
                               ? 0
                               : length(cross(dvec3(lead.velocity) - to_glm(mount.velocity), way)) / range;
      const double overhang = is_boxy(lead.body) ? std::max(size_of(lead.body).x, size_of(lead.body).z) / 2 : 0;
      const double heights = (range - looming * overhang) / lead.body.height;
      for (const Other& other : sight.others) worth += other_worth(eye, sight, other);
      worth +=
          lead_worth(sight) - swing_cost * swing * (1 + swing) +
          (face_worth + reel_.production.replay.face_weight * lead_worth(sight)) * dot(way, dvec3(lead.facing)) / 2 -
          close_cost * std::max(1 - heights / nearest, 0.0) - far_cost * heights / farthest;
    }
    for (const Sight& sight : sights_) {
      if (worth <= bound) break;
      const dvec3 eye = path_.eye(mount, sight.time);
      const auto is_hidden = [&](const dvec3& point) {
        return level_.at(sight.time).blocked(to_plain(eye), to_plain(point), blocks_view);
      };
      const bool is_lost = is_hidden(sight.lead->head);
      worth -= lead_worth(sight) * (is_lost ? 1 : is_hidden(point_on(sight.lead->body, 0.4)) ? 0.25 : 0);
      for (const Other& other : sight.others) {
        if (const double owed = other_worth(eye, sight, other); owed > 0 && (is_lost || is_hidden(other.state->head)))
          worth -= owed;
      }
    }
    return worth;
  }

  [[nodiscard]] bool is_clear(const Mount& mount, double radius) const {
    const int stride = mount.kind == Mount::Kind::track || level_.moves() ? 1 : end_ - first_;
    for (int step = first_; step < end_; step += stride) {
      const double time = reel_.time_of(step);
      if (!is_way_clear(level_.at(time), path_.eye(mount, time), path_.eye(mount, reel_.time_of(step + stride)),
                        radius))
        return false;
    }
    return true;
  }

  // The frame is widened only for those whom the mount sees while they matter.
  void add_others(const Mount& mount, Others others, std::vector<std::string>& subjects) const {
    for (const Sight& sight : sights_) {
      const dvec3 eye = path_.eye(mount, sight.time);
      for (const Other& other : sight.others) {
        const std::string& name = reel_.production.take.actors()[other.state->actor];
        const bool is_wanted = others == Others::all || other.state == sight.party;
        if (is_wanted && std::ssize(subjects) <= most_others && std::ranges::count(subjects, name) == 0 &&
            other_worth(eye, sight, other) > 0 &&
            !level_.at(sight.time).blocked(to_plain(eye), to_plain(other.state->head), blocks_view))
          subjects.push_back(name);
      }
    }
  }

  [[nodiscard]] Rush shoot(const Candidate& candidate, double size, Others others) const {
    const Take& take = reel_.production.take;
    Rush rush{.set_up = {candidate.recipe != nullptr ? candidate.recipe->name : "stand",
                         {take.actors()[assignment_.actor]},
                         size,
                         candidate.mount},
              .offer = {first_}};
    const Inflection& inflection = peak_.claim.inflection;
    rush.set_up.roll = inflection.roll, rush.set_up.handheld = inflection.handheld;
    if (others != Others::none) add_others(candidate.mount, others, rush.set_up.subjects);
    if (rush.set_up.subjects.size() == 1 && inflection.screen_y != 0)
      rush.set_up.screen_y = eye_line_at(size) + inflection.screen_y;
    const Operator camera = operator_for(rush.set_up, take, reel_.production.style);
    view_rush(reel_, level_, end_, [&](double time) { return key_of(camera, time); }, rush);
    return rush;
  }

  const Reel& reel_;
  const Level& level_;
  const Assignment& assignment_;
  Random random_;
  double scale_;  // Of the room round the camera, which is less for a small lead and no more for a large one.
  std::vector<Sight> sights_;
  Sight peak_;
  std::vector<const Recipe*> recipes_;
  int first_ = 0, end_ = 0;  // The steps that the mounts being scouted will film.
  Mount blank_;
  MountPath path_;
};

}  // namespace

std::vector<Rush> film_from_mounts(const Reel& reel, const Level& level, const Assignment& assignment) {
  return MountScout(reel, level, assignment).film();
}

}  // namespace auteur
