#include "preview/renderer.hpp"

#include <stdexcept>

#include "embree/triangle_scene.hpp"
#include "geometry/projection.hpp"
#include "preview/blows.hpp"
#include "preview/colour.hpp"
#include "preview/drawn_actors.hpp"
#include "preview/moving_parts.hpp"

namespace auteur {
namespace {

constexpr vec3 to_sun{-0.48F, 0.8F, -0.36F};
constexpr vec3 sunlight{1.2F, 1.0F, 0.68F};
// Light from all round, by the way that a surface faces. No two ways are alike, so corners show without the sun.
constexpr vec3 light_from_above{0.8F, 0.88F, 1.04F}, light_from_below{0.56F, 0.5F, 0.44F};
constexpr vec3 light_from_side{0.82F, 0.8F, 0.8F}, light_from_end{0.46F, 0.49F, 0.6F};
constexpr float sunward_gain = 0.3F;
constexpr float lens_light = 0.26F;  // From the camera, on what faces it.
constexpr float stand_in_lens_light = 0.45F;

// Shadows fade with the distance to what casts them, in m. So daylight gets into a level that a sky box encloses.
constexpr float full_shadow = 7, no_shadow = 16;
constexpr double shadow_lift = 0.004;  // m off the surface, which must not shadow itself.

// Corner shade fades out between these distances from the camera, in m: beyond, it would cost more than it shows.
constexpr float full_shade = 18, no_shade = 34;

constexpr double terrace_period = 1.13;  // m: no multiple of a usual step.
constexpr float terrace_tint = 0.12F;

constexpr vec3 horizon{0.95F, 1.1F, 1.3F}, zenith{0.16F, 0.38F, 1.0F}, abyss{0.2F, 0.24F, 0.32F};
constexpr float haze_distance = 260;  // m at which half of a colour is haze.
constexpr float far_plane = 1e6;

constexpr float video_texture_blur = 1.6F;  // Pixels. A video has fewer rays than pixels, and would shimmer.

constexpr double small_stand_in = 100;  // Pixels tall. Below this, its arms are about 4 pixels thick.

constexpr std::uint32_t sky_face = 0, stand_in_face = 1;

vec3 sky(const vec3& direction) {
  const float height = 1 - squared(squared(1 - std::abs(direction.y)));
  return glm::mix(horizon, direction.y > 0 ? zenith : abyss, height);
}

vec3 ambient_light(const vec3& normal) {
  const vec3 share = normal * normal;
  const vec3 light = share.x * light_from_side + share.z * light_from_end +
                     share.y * (normal.y > 0 ? light_from_above : light_from_below);
  return light * (1 + sunward_gain * dot(level_part(normal), to_sun));
}

vec3 through_haze(const vec3& colour, float distance) {
  const float haze = squared(distance) / (squared(distance) + squared(haze_distance));
  return to_screen(glm::mix(colour, horizon, haze));
}

/// Tells apart the faces of one part, parallel ones included.
std::uint32_t face_of(ObjectId part, const vec3& normal, float plane_distance) {
  const glm::ivec4 plane(normal * 4.0F + 4.5F, std::min(plane_distance, 1e4F) * 16);
  auto hash = static_cast<std::uint32_t>(part) + stand_in_face + 1;
  for (int i = 0; i < 4; ++i) hash = hash * 0x9E3779B1U + static_cast<std::uint32_t>(plane[i]);
  return hash;
}

/// How far along a ray a triangle is, or `far_plane` if it misses (Moller and Trumbore 1997).
float distance_to(const vec3* corners, const vec3& from, const vec3& ray) {
  const vec3 first = corners[1] - corners[0], second = corners[2] - corners[0], start = from - corners[0];
  const vec3 across = cross(ray, second), along = cross(start, first);
  const vec3 found = vec3(dot(start, across), dot(ray, along), dot(second, along)) * (1 / dot(first, across));
  return std::min({found.x, found.y, 1 - found.x - found.y, found.z}) >= 0 ? found.z : far_plane;
}

Projection projection_of(const Frame& frame, const dvec2& size) {
  const Projection view(frame.pose, {frame.fov_y, size.x / size.y});
  if (!is_place(frame.pose.position) || !(length(normalize(view.ray({1, -1}))) < 2) || view.half.y == 0)
    throw std::invalid_argument("a picture needs a finite pose and lens");
  return view;
}

/// Tints floors a little by their height. Seen from above, steps and ledges would otherwise merge into one.
float terracing(double height, const vec3& normal) {
  const auto wave = static_cast<float>(std::abs(4 * glm::fract(height / terrace_period) - 2) - 1);
  return 1 + terrace_tint * wave * squared(squared(std::max(normal.y, 0.0F)));
}

}  // namespace

/// The rays of one picture. Points are relative to the eye.
class Renderer::Tracer {
 public:
  Tracer(const Renderer& renderer, const Frame& frame, std::span<const DrawnActor> drawn_actors, ImageSize size,
         Finish finish)
      : renderer_(&renderer),
        size_(size.width, size.height),
        projection_(projection_of(frame, size_)),
        level_(TriangleScene::level_of(renderer.world_)),
        eye_(level_->local(projection_.eye)),
        moving_parts_(*renderer.moving_, *renderer.surfaces_, frame.time, projection_, size),
        pixel_angle_(static_cast<float>(2 * projection_.half.y / size_.y)),
        texture_blur_(pixel_angle_ * (finish == Finish::video ? video_texture_blur : 1)) {
    for (const DrawnActor& drawn : drawn_actors) {
      stand_ins_.emplace_back(drawn, projection_.eye);
      const double pixel_size = pixel_angle_ * distance(to_glm(drawn.body.feet), projection_.eye);
      details_.push_back(!drawn.streak && drawn.body.height < small_stand_in * pixel_size ? Detail::minute
                                                                                          : Detail::intricate);
    }
  }

  [[nodiscard]] Glimpse look(const dvec2& pixel, const Neighbours& near, Trail& trail) const {
    const dvec3 ray = ray_through(pixel);
    float nearest = far_plane;
    const Glimpse* known = near.close ? nearest_of(near.glimpses, ray, nearest) : nullptr;
    // A ray that has met an actor is short, and so is quick to trace through the level.
    const std::optional<MovingParts::Touch> moving = moving_parts_.look(pixel, ray, nearest);
    if (moving) nearest = moving->spot.distance;
    RTCRayHit found;
    const bool hits = known == nullptr && level_->raycast(eye_, ray, nearest, blocks_view, found);
    if (hits) nearest = found.ray.tfar;
    std::optional<StandIn::Touch> touch;
    for (const StandIn& stand_in : stand_ins_) {
      if (const auto nearer = stand_in.raycast(vec3(0), ray, nearest)) {
        touch = nearer;
        nearest = nearer->distance;
      }
    }
    if (touch) return shade(*touch, ray, trail);
    if (hits) return shade(found, ray, near.glimpses, trail);
    if (moving) return shade(*moving, ray, trail);
    return known != nullptr ? *known : Glimpse{to_screen(sky(ray)), sky_face};
  }

  [[nodiscard]] Detail detail_in(const Area& area) const {
    Detail detail = moving_parts_.detail_in(area);
    if (stand_ins_.empty()) return detail;
    const vec3 ray = ray_through({area.x + area.width / 2.0, area.y + area.height / 2.0});
    const float spread = pixel_angle_ * static_cast<float>(area.height);
    for (std::size_t index = 0; index < stand_ins_.size(); ++index) {
      if (details_[index] > detail && stand_ins_[index].is_near(ray, spread)) detail = details_[index];
    }
    return detail;
  }

 private:
  [[nodiscard]] dvec3 ray_through(const dvec2& pixel) const {
    return normalize(projection_.ray({2 * pixel.x / size_.x - 1, 1 - 2 * pixel.y / size_.y}));
  }

  /// The glimpse whose triangle the ray meets first, if any. `nearest` is shortened to that.
  const Glimpse* nearest_of(std::span<const Glimpse> glimpses, const vec3& ray, float& nearest) const {
    const Glimpse* met = nullptr;
    for (const Glimpse& glimpse : glimpses) {
      const float distance = glimpse.triangle != nullptr ? distance_to(glimpse.triangle, eye_, ray) : far_plane;
      if (distance < nearest) nearest = distance, met = &glimpse;
    }
    return met;
  }

  /// The share of the sun's light that the level lets through.
  [[nodiscard]] float daylight(const dvec3& point, Trail& trail) const {
    const vec3 from = level_->local(projection_.eye + point);
    // Most points are in the same shadow as the one before (Haines and Greenberg 1986).
    if (trail.sun_blocker != nullptr && distance_to(trail.sun_blocker, from, to_sun) < full_shadow) return 0;
    RTCRayHit found;
    const bool hits = level_->raycast(from, to_sun, no_shadow, blocks_view, found);
    trail.sun_blocker = hits ? level_->corners_of(found) : nullptr;
    return hits ? glm::smoothstep(full_shadow, no_shadow, found.ray.tfar) : 1;
  }

  [[nodiscard]] bool in_stand_in_shadow(const vec3& point) const {
    return moving_parts_.blocks(point, to_sun, no_shadow * moving_parts_.scale()) ||
           std::ranges::any_of(stand_ins_, [&](const StandIn& stand_in) {
             return stand_in.raycast(point, to_sun, no_shadow).has_value();
           });
  }

  [[nodiscard]] Glimpse shade(const RTCRayHit& found, const dvec3& ray, std::span<const Glimpse> near,
                              Trail& trail) const {
    const vec3* triangle = level_->corners_of(found);
    if (const auto known = std::ranges::find(near, triangle, &Glimpse::triangle);
        known != near.end() && !known->textured)
      return *known;
    const Hit hit = level_->describe(found);
    const auto distance = static_cast<float>(hit.distance);
    const Surfaces& surfaces = *renderer_->surfaces_;
    const SurfacePoint spot{hit.object,
                            found.hit.primID - surfaces.first_triangle(hit.object),
                            {found.hit.u, found.hit.v},
                            {found.hit.Ng_x, found.hit.Ng_y, found.hit.Ng_z},
                            distance};
    const Shading shading = surfaces.at(spot, surfaces.still_normals(hit.object), ray, texture_blur_);
    const vec3 &normal = shading.normal, &flat = shading.flat_normal;
    const float facing = std::max(-dot(normal, vec3(ray)), 0.0F);
    const std::uint32_t face =
        shading.curved ? face_of(hit.object, vec3(0), 0) : face_of(hit.object, flat, -dot(flat, vec3(ray)) * distance);
    if (const auto known = std::ranges::find(near, face, &Glimpse::face);
        known != near.end() && !shading.curved && !shading.textured)
      return {known->colour, face, known->sunlit, false, triangle};

    const dvec3 point = ray * hit.distance;
    const dvec3 lifted = point + dvec3(flat) * (shadow_lift * (1 + hit.distance / 100));

    float sun = std::max(dot(normal, to_sun), 0.0F);
    if (sun > 0) sun *= daylight(lifted, trail);
    if (sun > 0 && in_stand_in_shadow(lifted)) sun = 0;

    float open = 1;
    if (distance < no_shade) {
      const float measured = renderer_->openness_.at(projection_.eye + point, flat);
      open = glm::mix(measured * (1 + measured) / 2, 1.0F, glm::smoothstep(full_shade, no_shade, distance));
    }
    float contact = 1;
    for (const StandIn& stand_in : stand_ins_) contact *= 1 - stand_in.contact_shadow(point);

    const vec3 light = (ambient_light(normal) + lens_light * facing) * (open * contact) + sunlight * (sun * contact);
    const vec3 colour = shading.colour * (shading.textured ? 1 : terracing(projection_.eye.y + point.y, normal));
    return {through_haze(colour * light, distance / moving_parts_.scale()), face, sun > 0, shading.textured, triangle};
  }

  [[nodiscard]] Glimpse shade(const MovingParts::Touch& touch, const vec3& ray, Trail& trail) const {
    const Shading shading = renderer_->surfaces_->at(touch.spot, touch.normals, ray, texture_blur_);
    Glimpse glimpse = shade(StandIn::Touch{touch.spot.distance, shading.normal, shading.colour}, ray, trail);
    glimpse.textured = shading.textured;
    return glimpse;
  }

  /// Stand-ins cast no shadows on each other or themselves, which would only blot their faces.
  [[nodiscard]] Glimpse shade(const StandIn::Touch& touch, const vec3& ray, Trail& trail) const {
    float sun = std::max(dot(touch.normal, to_sun), 0.0F);
    if (sun > 0) sun *= daylight(ray * touch.distance, trail);
    const vec3 light = ambient_light(touch.normal) * (0.8F + 0.2F * touch.normal.y) -
                       stand_in_lens_light * dot(touch.normal, ray) + sunlight * sun;
    return {through_haze(touch.colour * light, touch.distance / moving_parts_.scale()), stand_in_face};
  }

  const Renderer* renderer_;
  dvec2 size_;
  Projection projection_;
  const TriangleScene* level_;
  vec3 eye_;  ///< In the level's local form.
  MovingParts moving_parts_;
  float pixel_angle_, texture_blur_;  ///< Radians.
  std::vector<StandIn> stand_ins_;
  std::vector<Detail> details_;  ///< One for each stand-in.
};

Renderer::Renderer(const Scene& scene, unsigned threads)
    : Renderer(scene, std::make_shared<const Surfaces>(scene), threads) {}

Renderer::Renderer(const Scene& scene, const std::filesystem::path& file, std::vector<std::string>& notes)
    : Renderer(scene, std::make_shared<const Surfaces>(scene, gltf::read_coats(file, scene.options, notes), &notes),
               0) {}

Renderer::Renderer(const Scene& scene, std::shared_ptr<const Surfaces> surfaces, unsigned threads)
    : world_(make_world(scene)),
      surfaces_(std::move(surfaces)),
      moving_(std::make_shared<const MovingMeshes>(scene)),
      openness_(world_),
      threads_(threads) {}

Image Renderer::draw(const Frame& frame, std::span<const DrawnActor> drawn_actors, ImageSize size,
                     Finish finish) const {
  const Tracer tracer(*this, frame, drawn_actors, size, finish);
  const Sight sight{
      [&](const dvec2& pixel, const Neighbours& near, Trail& trail) { return tracer.look(pixel, near, trail); },
      [&](const Area& area) { return tracer.detail_in(area); }};
  return sample_picture(sight, size, finish, threads_);
}

Image Renderer::draw(const Frame& frame, const Take& take, ImageSize size, Finish finish) const {
  std::vector<DrawnActor> drawn = drawn_actors_at(take, frame.time, moving_->motion.get());
  add_blows(take, frame.time, world_, drawn);
  return draw(frame, drawn, size, finish);
}

}  // namespace auteur
