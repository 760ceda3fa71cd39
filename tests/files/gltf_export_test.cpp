#include <gmock/gmock.h>

#include "files/gltf/accessor.hpp"
#include "files/gltf/film_export.hpp"
#include "files/gltf_sample.hpp"
#include "files/scratch.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

/// The first number of a channel's value, as a player would find it. It is the node's, if one is given.
double played(const std::filesystem::path& file, const std::string& property, double time, int node = -1) {
  const Document document(file);
  const json animation = document.root()["animations"][0];
  for (const json& channel : animation["channels"]) {
    if (channel["target"]["path"] != property || (node >= 0 && channel["target"]["node"] != node)) continue;
    const json& sampler = animation["samplers"][channel["sampler"].get<int>()];
    const auto times = read_accessor(document, sampler["input"], TINYGLTF_TYPE_SCALAR);
    const auto values =
        read_accessor(document, sampler["output"], property == "pointer" ? TINYGLTF_TYPE_SCALAR : TINYGLTF_TYPE_VEC3);
    const std::size_t width = values.size() / times.size(),
                      next = std::ranges::upper_bound(times, time) - times.begin();
    if (next == 0) return values[0];
    const double from = values[(next - 1) * width];
    if (next == times.size() || sampler["interpolation"] == "STEP") return from;
    return std::lerp(from, values[next * width], (time - times[next - 1]) / (times[next] - times[next - 1]));
  }
  throw std::runtime_error("nothing animates " + property);
}

std::filesystem::path save_package(Package package, const std::filesystem::path& path) {
  write_file(path, [&](std::ostream& out) { std::move(package).write(path.extension() == ".glb", out); });
  return path;
}

json animation_of(const char* name, std::initializer_list<int> nodes) {
  json animation{{"name", name}, {"samplers", json::array({{{"input", 2}, {"output", 0}}})}};
  for (const int node : nodes)
    animation["channels"].push_back({{"sampler", 0}, {"target", {{"node", node}, {"path", "scale"}}}});
  return animation;
}

TEST(GltfExport, NoTimeLiesInsideAJump) {
  for (const double fps : {1.0, 24.0, 59.94, 1000.0}) {
    for (const double start : {0.0, 90.0, 4000.0}) {
      Curve curve;
      const double cut = start + 1 / fps;
      curve.add(start, {0});
      curve.jump(cut, {1});
      const auto& times = curve.times();
      const auto landed = std::ranges::find(curve.values(), 1) - curve.values().begin();
      EXPECT_EQ(std::nextafter(times[landed - 1], HUGE_VALF), times[landed]);
      EXPECT_LE(times[landed], cut);
      EXPECT_GT(times[landed], std::max(start, cut - 0.001));
      EXPECT_EQ(std::ranges::adjacent_find(times, std::greater_equal()), times.end());
    }
  }
}

/// Two shots with a gap between them, from a take that starts at 1800 s. The first zooms.
std::filesystem::path save_late_film(const Scratch& folder) {
  Package package;
  const Track track{{1805, {{1}}, 60}, {1806, {{2}}, 30}, {1820, {{9}}, 90, true}, {1821, {{7}}, 90}};
  add_film_cameras(package, track, clips_of(track, 1), {2, 0.1, 100}, 1800);
  return save_package(package, folder / "film.glb");
}

TEST(GltfExport, TheCameraStartsWithTheTakeAndHoldsThroughAGap) {
  const Scratch folder;
  const auto file = save_late_film(folder);
  for (const auto& [time, x] : {std::pair{0.0, 1.0}, {5.5, 1.5}, {19.999, 2}, {20, 9}, {20.5, 8}}) {
    EXPECT_DOUBLE_EQ(played(file, "translation", time, 0) + played(file, "translation", time, 1), x);
  }
  EXPECT_NEAR(played(file, "pointer", 5.9), pi / 3, 1e-6);
  EXPECT_NEAR(played(file, "pointer", 19.999), pi / 6, 1e-6);
  EXPECT_NEAR(played(file, "pointer", 20), pi / 2, 1e-6);
}

TEST(GltfExport, ACutIsAStepWhichResamplingCannotBlend) {
  const Scratch folder;
  const auto file = save_late_film(folder);
  EXPECT_EQ(Document(file).root()["animations"][0]["samplers"][1]["interpolation"], "STEP");
  EXPECT_EQ(played(file, "translation", 20, 0) - played(file, "translation", 19.99, 0), 7);
  EXPECT_EQ(played(file, "translation", 20, 1), played(file, "translation", 19.99, 1));
}

TEST(GltfExport, EachShotAndEachStepOfAZoomHasACameraWithItsLensAtRest) {
  const Scratch folder;
  const json root = Document(save_late_film(folder)).root();
  ASSERT_EQ(root["nodes"][1]["children"], json({2, 3, 4}));
  EXPECT_EQ(root["nodes"][3]["name"], "Shot 001, lens 2");
  EXPECT_NEAR(root["cameras"][2]["perspective"]["yfov"].get<double>(), pi / 6, 1e-6);
  const json& shot = root["nodes"][4];
  EXPECT_EQ(shot["name"], "Shot 002");
  EXPECT_EQ(shot["extras"], json({{"start", 20}, {"end", 21}}));
  EXPECT_NEAR(root["cameras"][shot["camera"].get<int>()]["perspective"]["yfov"].get<double>(), pi / 2, 1e-6);
}

TEST(GltfExport, AStandInIsHiddenWhileAbsentAndTeleportsCleanly) {
  const Scratch folder;
  Take take;
  take.add("red", {{1, {{0}}}, {1.1, {{1}}}, {1.2, {{50}}, true}, {1.3, {{51}}}, {4, {{60}}}, {4.1, {{61}}}});
  Package package;
  add_stand_ins(package, puppets_of(take, std::array{vec3(1, 0, 0)}, 0, false));
  const auto file = save_package(package, folder / "film.gltf");
  for (const double time : {0.0, 0.99, 1.0, 1.05, 1.15, 1.199, 1.2, 1.3, 1.31, 3.99, 4.0, 4.1}) {
    const auto presence = take.at(0, time);
    EXPECT_EQ(played(file, "scale", time), presence ? 1 : 0) << time;
    EXPECT_NEAR(presence ? played(file, "translation", time) - presence->body.feet.x : 0, 0, 1e-4) << time;
  }
}

TEST(GltfExport, AStandInHasItsBodysBoxAndOrientation) {
  for (const BodyKind kind : {BodyKind::animal, BodyKind::vehicle, BodyKind::prop}) {
    for (const double width : {0.8, 6.0}) {
      const Scratch folder;
      Take take;
      take.add("it",
               {{0, {.feet = {0, 5, 0}, .height = 1.5, .radius = width / 2, .kind = kind, .pitch = 90, .length = 4}}});
      Package package;
      add_stand_ins(package, puppets_of(take, std::array{vec3(1, 0, 0)}, 0, true));
      const Box box = bounds(read_scene(save_package(package, folder / "film.glb"))).value();
      EXPECT_LT(distance(to_glm(box.min), dvec3(-width / 2, 3, -1.5)), 0.01) << width;
      EXPECT_LT(distance(to_glm(box.max), dvec3(width / 2, 7, 0)), 0.01) << width;
    }
  }
}

TEST(GltfExport, AStandInsHeadTurnsOnItsNeck) {
  Take take;
  take.add("ann", {{0, {.yaw = 30}}, {0.1, {.yaw = 30, .head_yaw = 120}}});
  const Curve turn = puppets_of(take, std::array{vec3(1)}, 0, false).at(0).head_rotation;
  EXPECT_EQ(turn.value(0), floats(0, 0, 0, 1));
  EXPECT_NEAR(turn.value(1)[1], std::sqrt(0.5), 1e-6);
}

TEST(GltfExport, KeepsAllOfTheSceneWhereverItIsPut) {
  const Scratch folder;
  json source = json::parse(floor_json);
  source["buffers"] =
      json::parse(R"([{"uri": "times.bin", "byteLength": 16}, {"uri": "a%20b.bin", "byteLength": 60}])");
  for (json& view : source["bufferViews"]) view["buffer"] = 1;
  source["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 16}});
  source["accessors"].push_back({{"bufferView", 2}, {"componentType", 5126}, {"count", 4}, {"type", "SCALAR"}});
  source["images"] = json::parse(R"([{"uri": "wall.png"}, {"uri": "lost%20one.png"}])");
  source["extensions"]["EXT_own"]["answer"] = 42;
  source["nodes"].push_back(json::object());
  source["animations"] = {animation_of("walk", {0}), animation_of("run", {0}), animation_of("door", {1})};
  folder.write("times.bin", bytes_of<float>({0, 1, 2, 3}));
  folder.write("a b.bin", square_bytes());
  folder.write("wall.png", "\x89PNG of a wall");
  const auto level = folder.write("level.gltf", source.dump());
  create_directory(folder / "out");

  for (const char* name : {"out/film.glb", "out/film.gltf"}) {
    std::vector<std::string> notes;
    Package package(level, folder / "out", notes, {}, std::array<std::size_t, 2>{0, 2});
    add_film_cameras(package, Track{{0}, {1}}, {}, {2, 0.1, 100}, 0);
    const Document document(save_package(package, folder / name));
    json root = document.root();
    EXPECT_EQ(read_scene(folder / name).parts[0].vertices, read_scene(level).parts[0].vertices);
    EXPECT_EQ(root["extensions"], source["extensions"]);
    const int picture = root["bufferViews"][root["images"][0]["bufferView"].get<int>()]["byteOffset"];
    EXPECT_EQ(document.buffers()[0].at(picture + 1), 'P');
    EXPECT_EQ(root["images"][1]["uri"], "../lost%20one.png");
    EXPECT_EQ(notes.size(), 1);
    EXPECT_EQ(root["animations"].size(), 2);
    EXPECT_EQ(root["animations"][0]["channels"].size(), 2 + 2);
    EXPECT_EQ(root["animations"][0]["channels"][1]["sampler"], 1);
    EXPECT_EQ(root["animations"][1], source["animations"][1]);
  }
}

}  // namespace
}  // namespace auteur::gltf
