// The fuzzer's seeds, each with a few of its JSON values changed.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "files/gltf/scene_walk.hpp"
#include "files/scratch.hpp"

namespace auteur {
namespace {

using nlohmann::json;

Scene scene_of(const std::string& text) {
  return gltf::read_default_scene(gltf::Document("no such folder/scene.gltf", text, false), {});
}

TEST(GltfMutation, ChangedValuesGiveARefusalOrASoundScene) {
  const json values =
      json::parse(R"([0, 1, 2, 3, 4, 5, -1, 0.5, 5121, 5126, 70000, 2147483648, 1e300, "VEC4", null, [], {}])");
  constexpr int rounds = 100;
  for (const char* name : {"rigged.gltf", "instanced.gltf", "meshopt.gltf", "draco.gltf"}) {
    const std::string seed = read_file(std::filesystem::path(AUTEUR_SOURCE_DIR) / "fuzz/seeds/gltf" / name);
    ASSERT_GT(triangle_count(scene_of(seed)), 0U) << name;
    const json root = json::parse(seed), leaves = root.flatten();
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
      json changed = root;
      for (int change = 0; change <= round % 2; ++change) {
        const json::json_pointer leaf(std::next(leaves.begin(), static_cast<int>(random() % leaves.size())).key());
        changed[leaf] = values[random() % values.size()];
      }
      Scene scene;
      accepted += refusal_of([&] { scene = scene_of(changed.dump()); }) == "accepted" ? 1 : 0;
      for (const Part& part : scene.parts) EXPECT_THAT(part.indices, testing::Each(testing::Lt(part.vertices.size())));
    }
    EXPECT_THAT(accepted, testing::AllOf(testing::Gt(0), testing::Lt(rounds))) << name;
  }
}

}  // namespace
}  // namespace auteur
