// One walk, filmed through each interface: this is the C++ one, and the others must print the very same bits.
// Only arithmetic that IEEE 754 rounds exactly is used, so that no language's maths library has a say.
#include <algorithm>
#include <auteur/auteur.hpp>
#include <bit>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace {

using Triple = std::array<double, 3>;

struct Block {
  Triple min, max;
};

// The ground, a wall and a pillar.
constexpr std::array<Block, 3> blocks{
    {{{-50, -1, -50}, {50, 0, 50}}, {{1, 0, -6}, {1.5, 4, 7}}, {{4, 0, 9}, {5, 4, 10}}}};

class Yard final : public auteur::World {
 public:
  [[nodiscard]] bool blocked(const auteur::Vec3& from, const auteur::Vec3& to, auteur::Mask mask) const override {
    return raycast(from, {to.x - from.x, to.y - from.y, to.z - from.z}, 1, mask).has_value();
  }

  [[nodiscard]] std::optional<auteur::Hit> raycast(const auteur::Vec3& from, const auteur::Vec3& direction,
                                                   double length, auteur::Mask /*mask*/) const override {
    const Triple start{from.x, from.y, from.z}, along{direction.x, direction.y, direction.z};
    std::optional<auteur::Hit> first;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
      double enter = 0, leave = length;
      int face = 1;
      for (int axis = 0; axis < 3; ++axis) {
        const double low = blocks[index].min[axis] - start[axis], high = blocks[index].max[axis] - start[axis];
        if (along[axis] == 0) {
          if (low > 0 || high < 0) leave = -1;
          continue;
        }
        const double near = (along[axis] > 0 ? low : high) / along[axis];
        if (near > enter) enter = near, face = axis;
        leave = std::min(leave, (along[axis] > 0 ? high : low) / along[axis]);
      }
      if (enter > leave) continue;
      Triple normal{};
      normal[face] = 1;
      first = {enter, {normal[0], normal[1], normal[2]}, index};
      length = enter;
    }
    return first;
  }

  [[nodiscard]] bool overlaps(const auteur::Vec3& centre, double radius, auteur::Mask /*mask*/) const override {
    const Triple middle{centre.x, centre.y, centre.z};
    return std::ranges::any_of(blocks, [&](const Block& block) {
      double sum = 0;
      for (int axis = 0; axis < 3; ++axis) {
        const double gap = std::max({block.min[axis] - middle[axis], middle[axis] - block.max[axis], 0.0});
        sum += gap * gap;
      }
      return sum <= radius * radius;
    });
  }
};

void require(const auteur::Status& status) {
  if (status) return;
  std::fprintf(stderr, "%s\n", status.message);
  std::exit(1);
}

}  // namespace

int main() {
  constexpr double dt = 1.0 / 60;
  const Yard yard;
  auteur::Stage stage;
  const auteur::ActorId ann = stage.add("ann"), bob = stage.add("bob");
  auteur::Style style;
  std::string error;
  require(read_style("follow.distance = 5", "walk", style, error));
  auteur::FollowDirector follow(ann, style);
  auteur::HintsDirector hints(follow, style);
  auteur::LiveDirector live(style, 3);
  auteur::Switcher switcher;
  auteur::Camera camera(7);
  require(hints.add(stage, {.position = {-6, 1, 6}}));
  require(switcher.add(hints, 1, 1));
  require(switcher.add(live, 0, 0));
  require(stage.announce({.action = "say", .subject = ann, .targets = {bob}, .start = 6, .end = 8, .importance = 0.8}));

  for (int frame = 0; frame < 600; ++frame) {
    // Ann goes along the wall, round its end, and up to Bob.
    const double x = std::clamp(frame - 160, 0, 160) / 20.0, z = std::min(frame, 160) / 20.0;
    require(stage.advance(dt));
    require(stage.place(ann, {.feet = {x, 0, z}, .yaw = frame < 160 ? 0.0 : 90.0}));
    require(stage.place(bob, {.feet = {10, 0, 8}, .yaw = -90}));
    if (frame == 100) require(camera.shake({}));
    if (frame == 330) require(switcher.set_priority(live, 2));
    require(camera.update(yard, stage, switcher, dt));

    const auteur::View& view = camera.view();
    const auto& [at, turn] = view.pose;
    std::printf("%d %d", static_cast<int>(view.cut), view.queries);
    for (const double number : {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, view.lens.fov_y})
      std::printf(" %016" PRIx64, std::bit_cast<std::uint64_t>(number));
    std::printf("\n");
  }
}
