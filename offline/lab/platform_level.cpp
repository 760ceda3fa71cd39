#include "lab/platform_level.hpp"

#include <fmt/format.h>

#include "geometry/random.hpp"
#include "lab/shapes.hpp"

namespace auteur {
namespace {

using enum PlatformTask;
using enum PlatformThing;

constexpr std::array course{collection, fight, jump,       fight, collection, jump,  collection, fight,
                            jump,       fight, collection, jump,  collection, fight, jump};

struct Build {
  const char* kind;
  double radius, height;
};
constexpr auto builds = std::to_array<Build>(
    {{"fuel", 0.3, 0.9}, {"enemy", 0.4, 1.6}, {"pad", 0.8, 0.15}, {"respawn", 0.5, 2}, {"platform", 2, 0.5}});

constexpr double half_width = 7, deck_thickness = 0.5, area_length = PlatformLevel::area_length;

class LevelBuilder {
 public:
  PlatformLevel build() && {
    for (const PlatformTask task : course) {
      start_ = area_length * static_cast<double>(level_.areas.size());
      level_.areas.push_back(task);
      if (task == jump) {
        add_platforms();
      } else {
        add_deck(task);
      }
    }
    add_box(decks_,
            {{-half_width, -deck_thickness, start_ + area_length}, {half_width, 0, start_ + 1.5 * area_length}});
    level_.scene.parts = {decks_, arenas_, platforms_, crates_};
    return std::move(level_);
  }

 private:
  void put(PlatformThing thing, const dvec3& place) {
    const Build& build = builds.at(static_cast<std::size_t>(thing));
    const std::string name = fmt::format("{}-{}", build.kind, ++counts_[thing]);
    level_.objects.push_back({name, thing, place + dvec3(0, 0, start_), build.height, level_.areas.size() - 1});
    level_.kinds[name] = {build.kind, build.radius};
  }

  void add_platforms() {
    constexpr int count = 4;
    const Build& build = builds.back();
    for (int i = 0; i < count; ++i) {
      const dvec3 top{random_.between(-2, 2), random_.between(0, 1), (i + 0.5) * area_length / count};
      put(platform, top - dvec3(0, build.height, 0));
      add_cylinder(platforms_, {to_plain(level_.objects.back().feet), build.radius, build.height});
      if (i > 0) put(fuel, top + dvec3(i % 2 == 0 ? 1.3 : -1.3, 0, 0.3));
    }
  }

  void add_deck(PlatformTask task) {
    add_box(task == fight ? arenas_ : decks_,
            {{-half_width, -deck_thickness, start_}, {half_width, 0, start_ + area_length}});
    for (const double x : {-half_width, half_width - 1.5}) {
      const double z = start_ + random_.between(4, 18);
      add_box(crates_, {{x, 0, z}, {x + 1.5, 1.8, z + 1.5}});
    }
    const std::array things = task == fight ? std::array{enemy, fuel, enemy, respawn, enemy, pad}
                                            : std::array{fuel, fuel, respawn, fuel, fuel, pad};
    double z = 1.5, side = random_.below(2) == 0 ? 1 : -1;
    for (const PlatformThing thing : things) {
      side = -side;
      z += 3.3;
      put(thing, {side * random_.between(1.5, 3.5), 0, z});
    }
  }

  PlatformLevel level_;
  Random random_{1};
  double start_ = 0;
  std::map<PlatformThing, int> counts_;
  Part decks_{"decks", {}, {}, {0.3F, 0.45F, 0.3F}}, arenas_{"arenas", {}, {}, {0.5F, 0.3F, 0.25F}};
  Part platforms_{"platforms", {}, {}, {0.3F, 0.4F, 0.6F}}, crates_{"crates", {}, {}, {0.6F, 0.5F, 0.3F}};
};

}  // namespace

PlatformLevel platform_level() { return LevelBuilder().build(); }

}  // namespace auteur
