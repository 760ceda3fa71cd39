// What the opaque handles are.
#pragma once
#include <variant>
#include <vector>

#include "auteur/auteur.hpp"
#include "capi/values.hpp"

struct auteur_world final : auteur::World {
  explicit auteur_world(const auteur_world_def& callbacks) : def(callbacks) {}

  [[nodiscard]] bool blocked(const auteur::Vec3& from, const auteur::Vec3& to, auteur::Mask mask) const override;
  [[nodiscard]] std::optional<auteur::Hit> raycast(const auteur::Vec3& from, const auteur::Vec3& direction,
                                                   double length, auteur::Mask mask) const override;
  [[nodiscard]] bool overlaps(const auteur::Vec3& centre, double radius, auteur::Mask mask) const override;

  auteur_world_def def;
};

struct auteur_stage : auteur::Stage {};
struct auteur_style : auteur::Style {};
struct auteur_model : auteur::PlayerModel {};
struct auteur_camera : auteur::Camera {};

namespace auteur::capi {

struct ShotDirector final : Director {
  explicit ShotDirector(const Style& style) : shot{.lens = style.lens, .motion = style.motion} {}

  const Shot& direct(const Stage& /*stage*/, Camera& /*camera*/, Step /*step*/) override { return shot; }
  Status set_aspect(double aspect) override;
  Status set_lens(const Lens& lens);

  Shot shot;
};

}  // namespace auteur::capi

/// Any kind of director. Those that hold it keep it alive, so that handles may be destroyed in any order.
struct auteur_director final : auteur::Director {
  template <class Kind, class... Arguments>
  explicit auteur_director(std::in_place_type_t<Kind> kind_of, Arguments&&... arguments)
      : kind(kind_of, std::forward<Arguments>(arguments)...), inner(std::get<Kind>(kind)) {}
  auteur_director(const auteur_director&) = delete;
  auteur_director& operator=(const auteur_director&) = delete;
  ~auteur_director() override;

  const auteur::Shot& direct(const auteur::Stage& stage, auteur::Camera& camera, auteur::Step step) override {
    return *(last_shot = &inner.direct(stage, camera, step));
  }
  auteur::Status set_aspect(double aspect) override { return inner.set_aspect(aspect); }

  void hold(auteur_director& other);
  /// Whether it is `other`, or holds it at any depth.
  [[nodiscard]] bool reaches(const auteur_director& other) const;

  std::variant<auteur::capi::ShotDirector, auteur::FollowDirector, auteur::AssistDirector, auteur::OrbitDirector,
               auteur::DollyDirector, auteur::LiveDirector, auteur::HintsDirector, auteur::AdaptiveDirector,
               auteur::Switcher>
      kind;
  auteur::Director& inner;
  const auteur::Shot* last_shot = nullptr;
  std::vector<auteur_director*> held;
  int owners = 1;
  std::string saved;
};

namespace auteur::capi {

inline Style style_or_default(const auteur_style* style) { return style != nullptr ? Style(*style) : Style{}; }

/// As `with`, for a director that must be of this kind.
template <class Kind, class Handle, class Call, class... T>
auteur_status as(Handle* director, Call call, T*... pointers) {
  if (director == nullptr) return refuse(fault_of(director));
  auto* found = std::get_if<Kind>(&director->kind);
  return found != nullptr ? with(call, found, pointers...)
                          : refuse("the director is not of the kind that this call is for");
}

template <class Kind, class... Arguments>
auteur_status create_director(auteur_director** director, Arguments&&... arguments) {
  return with(
      [&](auteur_director*& made) {
        made = new auteur_director(std::in_place_type<Kind>, std::forward<Arguments>(arguments)...);
      },
      director);
}

/// The shot that the getters read. Null if the director has yet to ask for one.
const Shot* shot_of(const auteur_director& director);

inline constexpr auteur_status no_shot_yet{AUTEUR_FAILED, "the director has not been asked for a shot yet"};

}  // namespace auteur::capi
