// What the opaque handles are.
#pragma once
#include <utility>
#include <variant>
#include <vector>

#include "auteur/auteur.hpp"
#include "capi/values.hpp"
#include "capi/world.hpp"

struct auteur_stage : auteur::Stage {
  [[nodiscard]] bool in_use() const { return users.any(); }

  auteur::capi::Users users;
};

struct auteur_style : auteur::Style {
  std::string written{};
};

struct auteur_model : auteur::PlayerModel {};

struct auteur_take : auteur::Take {
  std::string written{};
};

struct auteur_editor : auteur::Editor {
  [[nodiscard]] bool in_use() const { return advancing; }

  bool advancing = false;
  std::vector<auteur::SetUp> cameras;  ///< Those that were placed by hand.
};

struct auteur_edit : auteur::Edit {
  std::vector<std::vector<const char*>> subjects{};  ///< The names of each shot's subjects.
  std::string written{};
};

struct auteur_camera : auteur::Camera {
  using Camera::Camera;
  [[nodiscard]] bool in_use() const { return (stage != nullptr && !lent) || sketchers.any(); }
  /// Needs there to be a stage. Only the context's queries change the camera.
  [[nodiscard]] auteur::DirectorContext context() const { return {*stage, const_cast<auteur_camera&>(*this)}; }

  const auteur::Stage* stage = nullptr;    ///< Null unless an update, or a call of a director, is under way.
  bool lent = false;                       ///< Whether a custom director's callback may change the camera meanwhile.
  auteur::capi::Users sketchers;           ///< The sketches that are being drawn.
  auteur_director* last_asked = nullptr;   ///< Heads the list of directors whose shots the camera may be reading.
  auteur_status fault = auteur::capi::ok;  ///< Why a director could give no shot.
};

namespace auteur::capi {

struct ShotDirector final : Director {
  explicit ShotDirector(const Style& style)
      : shot{.lens = style.lens, .motion = style.motion}, styled_lens(style.lens) {}

  const Shot& direct(const Stage& /*stage*/, Camera& /*camera*/, Step /*step*/) override { return shot; }
  Status set_aspect(double aspect) override;
  Status set_style(const Style& style) override;
  Status set_lens(const Lens& lens);

  Shot shot;
  Lens styled_lens;  ///< The lens of the last style.
};

struct SteppedReplay final : Director {
  explicit SteppedReplay(const Style& style) : director(style) {}

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override {
    return director.direct(stage, camera, step);
  }
  Status set_aspect(double aspect) override { return director.set_aspect(aspect); }
  Status set_style(const Style& style) override { return director.set_style(style); }

  ReplayDirector director;
  Step unfilmed{0};  ///< The sum of the steps since a camera last filmed it.
};

}  // namespace auteur::capi

/// Any kind of director. Those that hold it keep it alive, so that handles may be destroyed in any order.
struct auteur_director final : auteur::Director {
  template <class Kind, class... Arguments>
  explicit auteur_director(std::in_place_type_t<Kind> kind_of, Arguments&&... arguments)
      : kind(kind_of, std::forward<Arguments>(arguments)...), inner(std::get<Kind>(kind)) {}
  auteur_director(const auteur_director&) = delete;
  auteur_director& operator=(const auteur_director&) = delete;
  ~auteur_director() override = default;

  const auteur::Shot& direct(const auteur::Stage& stage, auteur::Camera& camera, auteur::Step step) override;
  auteur::Status set_aspect(double aspect) override;
  auteur::Status set_style(const auteur::Style& style) override;

  [[nodiscard]] bool in_use() const { return (entered || asked_by != nullptr) && !lent; }
  void hold(auteur_director& other);
  /// Whether it is `other`, or holds it at any depth.
  [[nodiscard]] bool reaches(const auteur_director& other) const;
  /// Whether it holds a chain of at least so many directors.
  [[nodiscard]] bool nests(int levels) const;

  std::variant<auteur::capi::ShotDirector, auteur::FollowDirector, auteur::AssistDirector, auteur::OrbitDirector,
               auteur::DollyDirector, auteur::LiveDirector, auteur::HintsDirector, auteur::AdaptiveDirector,
               auteur::Switcher, auteur::capi::SteppedReplay, auteur::SentenceDirector>
      kind;
  auteur::Director& inner;
  const auteur::Shot* last_shot = nullptr;
  std::vector<auteur_director*> held;
  int owners = 1;
  std::string saved;
  std::vector<auteur::TermScore> reviewed;  ///< A sentence director's last review.

  auteur_custom_def callbacks{};            ///< All null, unless it is a custom director.
  bool entered = false;                     ///< Whether one of its calls is under way.
  bool lent = false;                        ///< Whether its own callback may change it meanwhile.
  auteur_camera* asked_by = nullptr;        ///< The camera that may be reading its shot.
  auteur_director* asked_before = nullptr;  ///< The next in that camera's list.
};

namespace auteur::capi {

inline Style style_or_default(const auteur_style* style) { return style != nullptr ? Style(*style) : Style{}; }

/// For a director that a call only takes hold of, which it may do while the director is in use.
inline const auteur_director* unchanged(const auteur_director* director) { return director; }

/// As `with`, for a director that must be of this kind.
template <class Kind, class Handle, class Call, class... T>
auteur_status as(Handle* director, Call call, T*... pointers) {
  if (const auteur_status status = vet(director); status.code != AUTEUR_OK) return status;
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

/// Gives a variable a value for as long as it lives.
template <class T>
class ScopedValue {
 public:
  ScopedValue(T& variable, T value) : variable_(variable), former_(std::exchange(variable, value)) {}
  ScopedValue(const ScopedValue&) = delete;
  ScopedValue& operator=(const ScopedValue&) = delete;
  ~ScopedValue() { variable_ = former_; }

 private:
  T& variable_;
  T former_;
};

/// Directors call those that they hold, so a longer chain than this could overflow the stack.
inline constexpr int deepest_nesting = 64;
inline constexpr auteur_status too_deep{AUTEUR_FAILED, "directors are nested more than 64 deep"};

/// Runs `work`, which asks `director` for a shot. Callbacks cannot change any director that was asked.
template <class Work>
auteur_status while_directing(auteur_camera& camera, const Stage& stage, const auteur_director& director, Work work) {
  if (director.nests(deepest_nesting)) return too_deep;
  const ScopedValue working(camera.stage, &stage);
  const ScopedValue lent(camera.lent, false);
  const ScopedValue fault(camera.fault, ok);
  const auteur_director* const asked_earlier = camera.last_asked;
  const Status status = work();
  for (; camera.last_asked != asked_earlier; camera.last_asked = camera.last_asked->asked_before)
    camera.last_asked->asked_by = nullptr;
  return camera.fault.code != AUTEUR_OK ? camera.fault : to_c(status);
}

/// The shot that the getters read. Null if the director has yet to ask for one.
const Shot* shot_of(const auteur_director& director);

inline constexpr auteur_status no_shot_yet{AUTEUR_FAILED, "the director has not been asked for a shot yet"};

}  // namespace auteur::capi
