#include "grammar/critique.hpp"

namespace auteur {
namespace {

// Weights of squared misses, in screen units, radians and logarithms of ratios. Their order is the order in which
// terms give way.
constexpr float forbidden = 2000;
constexpr float height_weight = 120, size_weight = 60, group_size_weight = 3, further_size_weight = 10;
constexpr float ground_weight = 30, cropping_weight = 40, hiding_weight = 12, reach_weight = 10;
constexpr float pitch_weight = 8, headroom_weight = 4, balance_weight = 1, thirds_weight = 1.5F;
constexpr float lens_weight = 1, travel_weight = 0.5F;
constexpr float depth_weight = 0.45F, group_depth_weight = 3, looming_weight = 2;
constexpr float profile_weight = 0.2F, face_weight = 0.03F;
// A profile that is past its slack costs up to this, and half of it when this many radians past.
constexpr float lost_profile = 2, half_lost_at = 0.25F;

constexpr float highest_eyes = 0.74F, lowest_eyes = -0.5F, frame_edge = 0.94F;
constexpr float size_slack = 0.05F;
constexpr float ground_step = 0.3F;      // The least step in depth that reads as foreground and background.
constexpr float looms_at = 0.45F;        // The step toward the camera at which another actor dwarfs the first.
constexpr float least_side_sine = 0.1F;  // The sine of the least angle to the line of action.

float over(float value, float limit) { return squared(std::max(value - limit, 0.F)); }

// Whether two stand too close together to have their places on screen at the size that is asked for.
bool is_cramped(const Arrangement& arrangement) {
  const FramedActor& first = arrangement.actors[0];
  const float place_width = inner_third * first.frame_for(arrangement.size()) * arrangement.aspect / 2;
  return first.terms.place && std::ranges::any_of(arrangement.actors, [&](const FramedActor& other) {
           const int places =
               static_cast<int>(other.terms.place.value_or(*first.terms.place)) - static_cast<int>(*first.terms.place);
           return length(level_part(other.head() - first.head())) < static_cast<float>(std::abs(places)) * place_width;
         });
}

// How one actor appears.
struct ActorOnScreen {
  vec2 head{};
  float log_depth = 0;
  float half_width = 0, half_face = 0;  // On screen.
};

class Critic {
 public:
  Critic(const Arrangement& arrangement, const Setup& setup)
      : arrangement_(arrangement),
        setup_(setup),
        projection_(setup.projection(arrangement.aspect)),
        cramped_(is_cramped(arrangement)) {
    for (int i = 0; i < count(); ++i) {
      const vec3 at(projection_.project(actor(i).head()));
      const float depth = std::max(at.z, 0.01F * arrangement.scale);
      const ActorForecast& body = actor(i).forecast;
      const float half_frame = depth * setup.half * arrangement.aspect;
      on_screen_[i] = {glm::clamp(vec2(at), -10.F, 10.F), std::log(depth), body.girth() / half_frame,
                       std::max(body.girth(), body.head_size) / 2 / half_frame};
      if (at.z <= 0) on_screen_[i].head.x = 10;
    }
  }

  [[nodiscard]] float picture() const {
    float cost = balance() + headroom_weight * squared(on_screen_[0].head.y - arrangement_.eye_line());
    for (int i = 0; i < count(); ++i) {
      cost += framing(i) + place(i) + height(i) + size(i) + profile(i);
      for (int j = 0; j < i; ++j) cost += hiding(i, j) + ground(i, j);
    }
    return cost;
  }

  [[nodiscard]] float camera(const CameraPreferences& preferences) const {
    const vec3& eye = setup_.stance.eye;
    const vec3 sight = eye - actor(0).head();
    float cost = lens_weight * squared(std::log(setup_.half / preferences.half)) +
                 pitch_weight * squared(setup_.stance.aim.y - preferences.pitch) +
                 reach_weight * over(length(sight) / preferences.reach, 1);
    const float scale = arrangement_.scale;
    float floor = 0;
    for (const FramedActor& each : arrangement_.actors) {
      cost += forbidden * over((each.centred ? each.forecast.girth()
                                             : std::max(each.forecast.radius, each.forecast.head_size / 2)) /
                                       scale +
                                   working_room,
                               length(level_part(eye - each.head())) / scale);
      floor = std::min(floor, each.forecast.feet[0].y);
    }
    cost += forbidden * over(floor / scale + lowest_eye, eye.y / scale);
    if (preferences.eye)
      cost += travel_weight * squared(wrap_angle(yaw_of(sight) - yaw_of(*preferences.eye - actor(0).head())));
    if (preferences.side != Side::either && actor(1).subject == 1) {
      const float leftward = std::sin(yaw_of(sight) - yaw_of(actor(1).head() - actor(0).head()));
      cost += forbidden * over(least_side_sine, preferences.side == Side::left ? leftward : -leftward);
    }
    return cost;
  }

 private:
  [[nodiscard]] int count() const { return arrangement_.actors.size(); }
  [[nodiscard]] const FramedActor& actor(int i) const { return arrangement_.actors[i]; }

  [[nodiscard]] float balance() const {
    float left = 1;
    float right = -1;
    bool free = false;
    for (int i = 0; i < count(); ++i) {
      left = std::min(left, on_screen_[i].head.x);
      right = std::max(right, on_screen_[i].head.x);
      free |= !actor(i).terms.place;
    }
    return free ? balance_weight * squared(left + right) : 0;
  }

  [[nodiscard]] float framing(int i) const {
    const vec2& head = on_screen_[i].head;
    const ActorForecast& forecast = actor(i).forecast;
    const float widest = actor(i).grouped ? highest_eyes : outer_third;
    float cost = forbidden * (over(std::abs(head.x), widest) + over(head.y, highest_eyes) + over(lowest_eyes, head.y));
    const auto height_of = [&](const vec3& point) { return static_cast<float>(projection_.project(point).y); };
    const ShotSize size = actor(i).terms.size.value_or(arrangement_.size());
    if (size >= ShotSize::cu)
      cost += cropping_weight * std::min(over(height_of(forecast.feet[0] + forecast.top()), frame_edge), 1.F);
    if (rule_of(size).shows_feet() && actor(i).terms.ground != Ground::fore && !cramped_)
      cost += cropping_weight * std::min(over(-frame_edge, height_of(forecast.feet[0])), 1.F);
    return cost;
  }

  [[nodiscard]] float place(int i) const {
    const Mention& terms = actor(i).terms;
    if (!terms.place) return actor(i).grouped ? 0 : thirds_weight * squared(std::abs(on_screen_[i].head.x) - third);
    float x = 0;
    float members = 0;
    for (int j = 0; j < count(); ++j) {
      if (actor(j).mention == actor(i).mention) x += on_screen_[j].head.x, ++members;
    }
    x /= members;
    if (terms.place == ScreenPlace::centre) return (actor(i).grouped ? size_weight : forbidden) * squared(x) / members;
    const float outward = x * static_cast<float>(*terms.place);
    return (forbidden * over(inner_third, outward) + 2 * thirds_weight * squared(outward - third)) / members;
  }

  [[nodiscard]] float height(int i) const {
    if (!actor(i).terms.height) return 0;
    return height_weight * squared(on_screen_[i].head.y - actor(i).eye_line(rule_of(arrangement_.size())));
  }

  [[nodiscard]] float size(int i) const {
    const FramedActor& each = actor(i);
    const float step = on_screen_[i].log_depth - on_screen_[0].log_depth;
    if (i > 0 && each.mention == actor(0).mention) return group_depth_weight * squared(step);
    if (i > 0 && !each.terms.size)
      return depth_weight * squared(step) + (each.terms.ground ? 0 : looming_weight * over(-step, looms_at));
    const float frame = each.frame_for(each.terms.size.value_or(arrangement_.size()));
    const float wider = on_screen_[i].log_depth + std::log(2 * setup_.half / frame);
    if (i > 0) return further_size_weight * squared(wider);
    // Two who stand too close for their places are shown larger, and no lens makes up for much of that.
    if (wider < 0) return size_weight * (squared(wider) - over(-wider, size_slack));
    return (each.grouped ? group_size_weight : size_weight) * squared(wider);
  }

  [[nodiscard]] float profile(int i) const {
    const FramedActor& each = actor(i);
    const float off = each.off_profile(setup_.stance.eye, each.terms.profile.value_or(0));
    if (!each.terms.profile) return face_weight * (i == 0 ? 2.F : 1.F) * squared(off);
    const float past = over(off, 0.9F * profile_slack);
    return profile_weight * squared(off) + lost_profile * past / (past + squared(half_lost_at));
  }

  // The nearer one's shoulder should clear the other's face.
  [[nodiscard]] float hiding(int i, int j) const {
    const auto [narrow, wide] = std::ranges::minmax(on_screen_[i], on_screen_[j], {}, &ActorOnScreen::half_width);
    const vec2 apart = (on_screen_[i].head - on_screen_[j].head) / vec2(1, 2 * arrangement_.aspect);
    return hiding_weight * over(1, length(apart) / (wide.half_width + narrow.half_face));
  }

  [[nodiscard]] float ground(int i, int j) const {
    const auto rank = [&](int k) { return actor(k).terms.ground ? static_cast<int>(*actor(k).terms.ground) : 0; };
    if (rank(i) == rank(j)) return 0;
    const float step = on_screen_[i].log_depth - on_screen_[j].log_depth;
    return ground_weight * over(ground_step, rank(i) > rank(j) ? step : -step);
  }

  const Arrangement& arrangement_;
  const Setup& setup_;
  Projection projection_;
  bool cramped_;
  PerSubject<ActorOnScreen> on_screen_{};
};

}  // namespace

float critique(const Arrangement& arrangement, const Setup& setup, const CameraPreferences& preferences) {
  const Critic critic(arrangement, setup);
  return critic.picture() + critic.camera(preferences);
}

}  // namespace auteur
