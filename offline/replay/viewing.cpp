#include "replay/viewing.hpp"

#include "grammar/line.hpp"
#include "stage/crowd.hpp"

namespace auteur {
namespace {

// Costs are for a second, beside that of missing an event of importance 1.
constexpr float lesser_event_cost = 0.1F;  // Of the importance of any other that is missed.
constexpr float empty_cost = 2;
constexpr float occlusion_cost = 0.05F;  // For each of the main actor's chest and knees.
constexpr float sunken_cost = 0.15F,
                sunken = 0.15F;          // For a head below here on screen, with the feet out of the picture.
constexpr float close_back_cost = 0.2F;  // For seeing only the back of one who fills the frame.
constexpr float speck_cost = 0.12F, least_main_size = 0.24F;
constexpr float edge_cost = 0.12F, tilt_cost = 0.3F, wide_cost = 0.1F, intrusion_cost = 0.6F;
constexpr float acceleration_cost = 0.004F, turn_cost = 0.008F, zoom_cost = 0.03F, jolt_cost = 20;
// What those last are measured in.
constexpr double brisk_acceleration = 10, brisk_turn = to_radians(20.0), brisk_zoom = 0.3;  // Body heights/s², 1/s.
constexpr double jolt = 160;                                                                // Body heights/s².
// Only a chase excuses a camera that is thrown about. Its acceleration costs this many times as much while nobody on
// stage moves, and less as the fastest of them nears this speed, in body heights a second.
constexpr double calm_factor = 20, chase_speed = 2.5;

constexpr float readable = 0.064F;  // The least size at which an actor counts as shown.
constexpr double well_in = 0.96, all_but_in = 1.04, central_x = 0.68, central_y = 0.88;  // On screen.
constexpr double steepest = to_radians(45.0), wide_fov = 72;
constexpr double own_eyes = 0.32, elbow_room = 0.75;  // m from the head of one the size of a person.
constexpr double establishing = 2;                    // s at the start of a take, when a wide shot is wanted.

constexpr double body_share_of_frame = 0.67;  // Of the frame's height, which a close shot should fill with its subject.
constexpr double limit_slack = 1.02, braking_share = 1.4;  // Of the style's limits of motion.

constexpr float largest_in_company = 1.2F;   // The size of the nearest, while someone joins.
constexpr double establishing_share = -0.5;  // The importance whose size it has.

// Costs for a cut, and for a shot.
constexpr double reversal_cost = 0.03;
constexpr double fresh_size =
    1.7;  // The change in the logarithm of the main actor's size that makes a new kind of shot.
constexpr double pace_cost = 0.32, least_length = 1, tabled_paces = 4;
constexpr float main_share = 0.7F;  // Of the largest actor's size.
constexpr float least_turn = to_radians(33.F), least_growth = 1.5F;
constexpr float clearly = 0.25F;     // To one side: of the screen, or as a sine.
constexpr double on_the_line = 0.1;  // m

struct Appearance {
  bool glimpsed = false;  // The audience may have seen it.
  bool shown = false;     // It surely has.
  dvec3 at{};
  float size = 0;
};

class OldPicture {
 public:
  OldPicture(const Reel& reel, const Frame& frame, const Instant& instant)
      : reel_(reel),
        instant_(instant),
        projection_(frame.pose, Lens{frame.fov_y, reel.production.style.lens.aspect}),
        time_(frame.time),
        fov_y_(frame.fov_y) {
    appearances_.reserve(instant.actors.size());
    for (const SampledActor& sampled : instant.actors) {
      const Appearance& appearance = appearances_.emplace_back(appearance_of(sampled));
      if (appearance.shown && (main_ < 0 || appearance.size > appearances_[main_].size))
        main_ = static_cast<int>(appearances_.size()) - 1;
    }
  }

  [[nodiscard]] bool is_empty() const { return main_ < 0 && !instant_.actors.empty(); }

  // The cost of what it leaves out, and the share that it shows of what matters most.
  [[nodiscard]] std::pair<float, float> omission() const {
    const ReplayStyle& style = reel_.production.replay;
    vec2 owed(0);  // Of a subject, and of a subject with its target.
    vec2 paid(0);
    float cost = 0;
    for (const Claim& claim : instant_.claims) {
      const vec2 worth(claim.importance, claim.target >= 0 ? claim.importance : 0);
      owed = glm::max(owed, worth);
      if (!appearances_[claim.subject].shown) {
        cost += lesser_event_cost * claim.importance;
        continue;
      }
      paid = glm::max(paid, worth * vec2(1, claim.target >= 0 && appearances_[claim.target].shown));
    }
    for (const int member : instant_.company) {
      if (!appearances_[member].shown)
        cost += static_cast<float>(style.group_weight) / static_cast<float>(instant_.company.size());
    }
    return {cost + owed.x - paid.x + static_cast<float>(style.pair_weight) * (owed.y - paid.y),
            owed.x > 0 ? paid.x / owed.x : 1};
  }

  // The cost of how it shows the rest.
  [[nodiscard]] float composition() const {
    float cost =
        (std::abs(elevation_of(projection_.forward)) > steepest ? tilt_cost : 0) + (fov_y_ > wide_fov ? wide_cost : 0);
    for (std::size_t i = 0; i < appearances_.size(); ++i) {
      const SampledActor& sampled = instant_.actors[i];
      const double gap =
          is_boxy(sampled.body)
              ? distance_to_box(sampled.body, projection_.eye)
              : distance(projection_.eye, nearest_on_segment(projection_.eye, to_glm(sampled.body.feet), sampled.head));
      const bool meant = appearances_[i].shown || distance(projection_.eye, sampled.head) < own_eyes * sampled.scale;
      if (gap < elbow_room * sampled.scale && !meant) cost += intrusion_cost;
    }
    if (main_ < 0) return cost;
    const auto is_central = [](const Appearance& each) {
      return each.shown && std::abs(each.at.x) < central_x && std::abs(each.at.y) < central_y;
    };
    if (std::ranges::none_of(appearances_, is_central)) cost += edge_cost;
    cost += speck_cost * std::max(std::log(least_main_size / appearances_[main_].size), 0.F);
    if (!instant_.company.empty()) {
      cost += static_cast<float>(reel_.production.replay.group_weight) *
              std::max(std::log(appearances_[main_].size / largest_in_company), 0.F);
    }
    return cost + portrayal(protagonist());
  }

  [[nodiscard]] float share_of(int index) const {
    // In half widths across, and from the lowest part that should be seen up to the eyes, as a live camera looks.
    constexpr std::array<vec2, 5> places{{{0, 0.7F}, {0, 1}, {0, 0.2F}, {-0.7F, 0.5F}, {0.7F, 0.5F}}};
    const SampledActor& sampled = instant_.actors[index];
    const double bottom =
        std::clamp(1 - body_share_of_frame / std::max(appearances_[index].size, readable), 0.0, chest_level);
    const dvec3 low = point_on(sampled.body, bottom);
    const dvec3 across = projection_.right * (sampled.body.radius * (1 - squared(bottom)));
    const auto is_seen = [&](const vec2& place) {
      const dvec3 point = low + across * double{place.x} + (sampled.head - low) * double{place.y};
      return projection_.contains(point) && !is_hidden(point) && !is_upstaged(sampled, point);
    };
    return static_cast<float>(std::ranges::count_if(places, is_seen)) / places.size();
  }

  // `lines` is the instant of the cut, which for the picture before it is a frame later.
  [[nodiscard]] RushEdge edge(const Instant& lines) const {
    RushEdge edge;
    const auto is_glimpsed = [&](int sampled) {
      const int own = instant_.find(lines.actors[sampled].actor);
      return own >= 0 && appearances_[own].glimpsed;
    };
    for (std::size_t bit = 0; bit < lines.lines.size(); ++bit) {
      const auto [first, second] = lines.lines[bit];
      if (!is_glimpsed(first) && !is_glimpsed(second)) continue;
      const Side side = line_between(lines.actors[first].body, lines.actors[second].body)
                            .side_of(projection_.eye, on_the_line * lines.actors[first].scale);
      if (side != Side::either) (side == Side::left ? edge.left : edge.right) |= 1U << bit;
    }
    for (std::size_t i = 0; i < appearances_.size(); ++i) {
      const Appearance& appearance = appearances_[i];
      if (!appearance.glimpsed || (main_ >= 0 && appearance.size < main_share * appearances_[main_].size)) continue;
      const SampledActor& sampled = instant_.actors[i];
      const vec3 right(projection_.right);
      const vec3 screen(appearance.at.x, dot(sampled.facing, right),
                        dot(limit_length(sampled.velocity / static_cast<float>(sampled.scale), 1), right));
      edge.stars.push(
          {sampled.actor, vec3(unit_or(projection_.eye - sampled.head, dvec3(0))), appearance.size, screen});
      if (static_cast<int>(i) == main_) std::swap(edge.stars[0], edge.stars[edge.stars.size() - 1]);
    }
    return edge;
  }

 private:
  [[nodiscard]] bool is_hidden(const dvec3& point) const {
    return reel_.world_at(time_).blocked(to_plain(projection_.eye), to_plain(point), blocks_view);
  }

  [[nodiscard]] bool is_upstaged(const SampledActor& sampled, const dvec3& point) const {
    return std::ranges::any_of(instant_.actors, [&](const SampledActor& other) {
      return &other != &sampled && distance(projection_.eye, other.head) > own_eyes * other.scale &&
             CrowdMember(other.body, projection_.eye).hides(vec3(0), vec3(point - projection_.eye), 0);
    });
  }

  [[nodiscard]] Appearance appearance_of(const SampledActor& sampled) const {
    Appearance appearance{.at = projection_.project(sampled.head),
                          .size = static_cast<float>(size_in(projection_, sampled.body))};
    const double out = std::max(std::abs(appearance.at.x), std::abs(appearance.at.y));
    appearance.glimpsed =
        appearance.at.z > 0 && out < all_but_in && appearance.size > readable / 2 && !is_hidden(sampled.head);
    appearance.shown = appearance.glimpsed && out < well_in && appearance.size > readable &&
                       appearance.at.z > own_eyes * sampled.scale && !is_upstaged(sampled, sampled.head);
    return appearance;
  }

  // Of those shown, the subject of the weightiest claim, or else the largest.
  [[nodiscard]] std::pair<int, float> protagonist() const {
    std::pair best{main_, 0.F};
    for (const Claim& claim : instant_.claims) {
      const float worth = claim.importance * (claim.subject == main_ ? 1.001F : 1);
      if (appearances_[claim.subject].shown && worth > best.second) best = {claim.subject, worth};
    }
    return best;
  }

  [[nodiscard]] float portrayal(const std::pair<int, float>& lead) const {
    const auto [index, importance] = lead;
    const ReplayStyle& style = reel_.production.replay;
    const SampledActor& sampled = instant_.actors[index];
    const bool establishes = time_ < reel_.production.take.start() + establishing || !instant_.company.empty();
    const double share = establishes ? establishing_share : std::min(sampled.importance, 1.F);
    const double wanted = std::lerp(std::log(style.sizes[0]), std::log(style.sizes[1]), share);
    double cost = style.size_weight * squared(std::log(appearances_[index].size) - wanted);
    const Appearance& appearance = appearances_[index];
    if (appearance.at.y < sunken && !projection_.contains(point_on(sampled.body, 0.05))) cost += sunken_cost;
    cost += (style.face_weight * importance + close_back_cost * std::clamp(appearance.size - 0.6F, 0.F, 1.F)) *
            (1 - dot(dvec3(sampled.facing), unit_or(projection_.eye - sampled.head, dvec3(0)))) / 2;
    for (const double height : {chest_level, 0.3}) {
      const dvec3 point = point_on(sampled.body, height);
      if (projection_.contains(point) && (is_hidden(point) || is_upstaged(sampled, point))) cost += occlusion_cost;
    }
    return static_cast<float>(cost);
  }

  const Reel& reel_;
  const Instant& instant_;
  Projection projection_;
  double time_, fov_y_;
  std::vector<Appearance> appearances_;
  int main_ = -1;
};

// The mean cost of the camera's own motion over some frames.
float unrest(const Reel& reel, const Rush& rush, FrameSpan frames, double height, const Instant& instant) {
  double fastest = 0;
  for (const SampledActor& sampled : instant.actors)
    fastest = std::max(fastest, length(sampled.velocity) / sampled.body.height);
  const double strictness = std::lerp(calm_factor, 1.0, std::min(fastest / chase_speed, 1.0));
  const double fps = reel.production.fps;
  const std::ptrdiff_t earliest = reel.frame_of(rush.first);
  Frame before = rush.at(std::max(frames.first, earliest + 2) - 2).frame;
  std::optional<dvec3> velocity;
  double cost = 0;
  for (std::ptrdiff_t index = std::max(frames.first, earliest + 2) - 1; index < frames.end; ++index) {
    const Frame frame = rush.at(index).frame;
    const dvec3 now = (to_glm(frame.pose.position) - to_glm(before.pose.position)) * (fps / height);
    if (velocity) {
      const double acceleration = distance(now, *velocity) * fps;
      const double turn = distance(forward_of(frame.pose.rotation), forward_of(before.pose.rotation)) * fps;
      cost += strictness * acceleration_cost * std::pow(acceleration / brisk_acceleration, 1.5) +
              turn_cost * std::pow(turn / brisk_turn, 1.5) +
              zoom_cost * std::abs(frame.fov_y / before.fov_y - 1) * fps / brisk_zoom +
              (acceleration > jolt ? jolt_cost : 0);
    }
    velocity = now;
    before = frame;
  }
  return static_cast<float>(cost / static_cast<double>(frames.end - frames.first));
}

bool is_reversed(float before, float after) {
  return before * after < 0 && std::min(std::abs(before), std::abs(after)) > clearly;
}

}  // namespace

Viewing view_rush(const Reel& reel, const Rush& rush) {
  Viewing viewing{.offer = {.first = rush.first}};
  const auto appeal = static_cast<float>(rush.kind == Rush::Kind::stand ? reel.production.replay.stand_appeal : 0);
  for (int step = rush.first; step < rush.end; ++step) {
    const FrameSpan frames{reel.frame_of(step), reel.frame_of(step + 1)};
    const Instant& instant = reel.instants[step];
    const OldPicture first(reel, rush.at(frames.first).frame, instant);
    const bool ends_reel = step + 1 == reel.steps;
    const OldPicture last = ends_reel ? first : OldPicture(reel, rush.at(frames.end - 1).frame, reel.eves[step + 1]);
    viewing.heads.push_back(first.edge(instant));
    viewing.tails.push_back(last.edge(ends_reel ? instant : reel.instants[step + 1]));

    const auto [omitted, shown] = first.omission();
    const int subject = instant.find(rush.subject);
    const float motion =
        unrest(reel, rush, frames, subject >= 0 ? instant.actors[subject].body.height : Body{}.height, instant);
    const float emptiness = first.is_empty() || last.is_empty() ? empty_cost : 0;
    viewing.offer.costs.push_back((omitted + emptiness + first.composition() + motion - appeal) *
                                  static_cast<float>(reel.interval));
    viewing.shown.push_back(shown);
  }
  return viewing;
}

std::optional<float> share_in_view(const Reel& reel, const Frame& frame, std::size_t actor) {
  const Instant instant = instant_at(reel.production, frame.time);
  const int index = instant.find(actor);
  return index >= 0 ? std::optional(OldPicture(reel, frame, instant).share_of(index)) : std::nullopt;
}

std::vector<Rush> within_limits(const Reel& reel, const std::vector<Rush>& rushes) {
  const Motion& most = reel.production.style.motion;
  const double fps = reel.production.fps;
  std::vector<Rush> stretches;
  for (const Rush& rush : rushes) {
    Pose before = rush.at(reel.frame_of(rush.first)).frame.pose;
    std::optional<dvec3> velocity;
    bool continues = false;
    for (int step = rush.first; step < rush.end; ++step) {
      bool keeps = true;
      for (std::ptrdiff_t i = reel.frame_of(step) + (step == rush.first ? 1 : 0); i < reel.frame_of(step + 1); ++i) {
        const Pose pose = rush.at(i).frame.pose;
        const dvec3 now = (to_glm(pose.position) - to_glm(before.position)) * fps;
        const double turn = 2 * std::acos(std::min(std::abs(dot(to_glm(pose.rotation), to_glm(before.rotation))), 1.0));
        keeps = keeps && length(now) <= limit_slack * most.max_speed &&
                to_degrees(turn) * fps <= limit_slack * most.max_turn_rate &&
                distance(now, velocity.value_or(now)) * fps <= limit_slack * braking_share * most.max_acceleration;
        before = pose, velocity = now;
      }
      if (keeps && !continues) stretches.emplace_back(rush).first = step;
      if (keeps) stretches.back().end = step + 1;
      continues = keeps;
    }
  }
  return stretches;
}

double cut_cost(const RushEdge& before, const RushEdge& after, double variety) {
  if (((before.left & after.right) | (before.right & after.left)) != 0) return forbidden;
  const auto is_alike = [](const RushEdge::Star& a, const RushEdge::Star& b) {
    return a.size < least_growth * b.size && b.size < least_growth * a.size;
  };
  const bool peopled = !before.stars.empty() && !after.stars.empty();
  const double change = peopled ? std::abs(std::log(after.stars[0].size / before.stars[0].size)) : 0;
  double cost = variety * std::max(1 - change / fresh_size, 0.0);
  for (const RushEdge::Star& was : before.stars) {
    for (const RushEdge::Star& is : after.stars) {
      if (was.actor != is.actor) continue;
      if (is_alike(was, is) && dot(was.bearing, is.bearing) > std::cos(least_turn)) return forbidden;
      for (int sign = 0; sign < 3; ++sign) cost += is_reversed(was.screen[sign], is.screen[sign]) ? reversal_cost : 0;
    }
  }
  return cost;
}

std::vector<double> length_costs(const Reel& reel) {
  const double pace = reel.production.replay.pace;
  std::vector<double> costs(reel.steps_in(tabled_paces * pace) + 2, forbidden);
  for (int steps = reel.steps_in(least_length); steps < std::ssize(costs); ++steps) {
    costs[steps] = pace_cost * squared(std::log(steps * reel.interval / pace));
  }
  return costs;
}

}  // namespace auteur
