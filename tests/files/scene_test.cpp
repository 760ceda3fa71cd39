#include "files/scene.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "files/gltf_sample.hpp"
#include "files/scratch.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

class Gltf : public testing::Test {
 protected:
  void set(const char* pointer, const char* value) { root[json::json_pointer(pointer)] = json::parse(value); }
  /// Adds a buffer view of these bytes.
  void append(const std::string& bytes) {
    root["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes;
    root["buffers"][0]["byteLength"] = binary.size();
  }
  Scene read() { return read_scene(scratch.write("level.glb", glb_of(root.dump(), binary))); }
  std::string refusal() {
    return refusal_of([&] { read(); });
  }

  Scratch scratch;
  json root = json::parse(floor_json);
  std::string binary = square_bytes();
};

TEST_F(Gltf, GivesNamedPartsInWorldSpace) {
  const Scene scene = read();
  ASSERT_EQ(scene.parts.size(), 1U);
  EXPECT_EQ(scene.parts[0].name, "floor");
  EXPECT_EQ(triangle_count(scene), 2U);
  EXPECT_EQ(bounds(scene), (Box{{-20, 0, -20}, {20, 0, 20}}));
}

TEST_F(Gltf, ComposesTheHierarchyInDoublePrecision) {
  set("/nodes", R"([{"children": [1], "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 10000000.001,0,0,1]},
      {"mesh": 0, "translation": [0,5,0], "rotation": [0,0,0.70710678,0.70710678], "scale": [2,1,-3]}])");
  const Vec3 corner = read().parts.at(0).vertices.at(2);
  EXPECT_NEAR(corner.x, 10000000.001, 1e-6);
  EXPECT_NEAR(corner.y, 7, 1e-6);
  EXPECT_NEAR(corner.z, -3, 1e-6);
}

TEST_F(Gltf, ReadsOnlyTheDefaultScene) {
  set("/nodes/1", R"({"name": "other", "mesh": 0})");
  set("/scenes/1", R"({"nodes": [1]})");
  set("/scene", "1");
  EXPECT_THAT(read().parts, ElementsAre(testing::Field(&Part::name, "other")));
}

TEST_F(Gltf, TurnsStripsAndFansIntoTrianglesAndSkipsLines) {
  set("/meshes/0/primitives/0", R"({"attributes": {"POSITION": 0}, "mode": 5})");
  EXPECT_THAT(read().parts.at(0).indices, ElementsAre(0, 1, 2, 1, 3, 2));
  set("/meshes/0/primitives/0/mode", "6");
  EXPECT_THAT(read().parts.at(0).indices, ElementsAre(1, 2, 0, 2, 3, 0));
  set("/meshes/0/primitives/0/mode", "1");
  EXPECT_EQ(bounds(read()), std::nullopt);
}

TEST_F(Gltf, ReadsInterleavedQuantisedVertices) {
  append(bytes_of<std::int8_t>({9, -128, 0, 0, 9, 127, 0, 0, 9, 0, 127, 0, 9, 0, 0, 127}));
  set("/bufferViews/2/byteStride", "4");
  set("/accessors/0",
      R"({"bufferView": 2, "byteOffset": 1, "componentType": 5120, "normalized": true, "count": 4, "type": "VEC3"})");
  EXPECT_EQ(bounds(read()), (Box{{-20, 0, 0}, {20, 1, 20}}));
}

TEST_F(Gltf, AppliesSparseChangesAndMorphWeights) {
  append(bytes_of<std::uint32_t>({2}));
  append(bytes_of<float>({0, 8, 0}));
  set("/accessors/2", R"({"componentType": 5126, "count": 4, "type": "VEC3", "sparse":
      {"count": 1, "indices": {"bufferView": 2, "componentType": 5125}, "values": {"bufferView": 3}}})");
  set("/meshes/0/primitives/0/targets", R"([{"POSITION": 2}])");
  set("/meshes/0/weights", "[0.5]");
  EXPECT_EQ(read().parts.at(0).vertices.at(2), (Vec3{20, 4, 20}));
}

TEST_F(Gltf, CopiesAMeshForEachInstance) {
  set("/nodes/0/extensions", R"({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}})");
  EXPECT_EQ(triangle_count(read()), 8U);
  EXPECT_EQ(bounds(read()), (Box{{-40, 0, -40}, {40, 0, 40}}));
}

TEST_F(Gltf, SeeThroughSurfacesStopTheCameraButNotTheView) {
  set("/meshes/0/primitives/0/material", "0");
  for (const char* material :
       {R"({"alphaMode": "BLEND"})", R"({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})"}) {
    set("/materials/0", material);
    const MeshWorld world = make_world(read());
    EXPECT_TRUE(world.blocked({1, 1, 2}, {1, -1, 2}, blocks_camera));
    EXPECT_FALSE(world.blocked({1, 1, 2}, {1, -1, 2}, blocks_view));
  }
  set("/materials/0", R"({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]}})");
  EXPECT_EQ(read().parts.at(0).mask, solid);
  EXPECT_THAT(read().parts.at(0).colour, ElementsAre(1, 0.5, 0));
}

TEST_F(Gltf, AHitNamesItsPart) {
  set("/nodes/1", R"({"mesh": 0, "translation": [0, 2, 0]})");
  set("/scenes/0/nodes", "[0, 1]");
  EXPECT_EQ(make_world(read()).raycast({0.5, 5, 0}, {0, -1, 0}, 10, solid).value().object, 1U);
}

TEST_F(Gltf, NeedsItsBufferButNoImage) {
  set("/buffers/0/uri", R"("my%20floor.bin")");
  set("/images", R"([{"uri": "lost.webp"}, {"bufferView": 99}])");
  set("/extensionsRequired", R"(["EXT_texture_webp"])");
  const auto path = scratch.write("level.GLTF", root.dump());
  EXPECT_THAT(refusal_of([&] { read_scene(path); }), HasSubstr("my floor.bin is missing"));
  scratch.write("my floor.bin", binary);
  EXPECT_EQ(triangle_count(read_scene(path)), 2U);
}

TEST_F(Gltf, SaysThatAnimationsAreNotPlayed) {
  set("/accessors/2", R"({"bufferView": 0, "componentType": 5126, "count": 4, "type": "SCALAR"})");
  set("/animations", R"([{"samplers": [{"input": 2, "output": 0}], "channels": []}])");
  EXPECT_EQ(read().duration, 1);
  EXPECT_THAT(read().notes, ElementsAre(HasSubstr("animations")));
}

TEST_F(Gltf, NamesWhatIsDamagedOrNotRead) {
  struct Fault {
    const char *pointer, *value, *cause;
  };
  for (const auto& [pointer, value, cause] : std::initializer_list<Fault>{
           {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "KHR_draco_mesh_compression"},
           {"/extensionsRequired", R"(["EXT_meshopt_compression"])", "EXT_meshopt_compression"},
           {"/nodes/0/skin", "0", "skin"},
           {"/asset/version", R"("1.0")", "version 2"},
           {"/scenes", "[]", "no scene"},
           {"/scene", "3", "scene 3"},
           {"/nodes/0/children", "[0]", "cycle"},
           {"/nodes/0/children", "[7]", "node 7"},
           {"/nodes/0/mesh", "1", "mesh 1"},
           {"/nodes/0/mesh", R"("0")", "\"mesh\""},
           {"/nodes/0/scale", "[1, 1]", "scale"},
           {"/nodes/0/translation", "[0, null, 0]", "translation"},
           {"/nodes/0/translation", "[0, 1e300, 0]", "far away"},
           {"/meshes/0/primitives/0", "{}", "primitives"},
           {"/meshes/0/primitives/0/material", "0", "material 0"},
           {"/meshes/0/primitives/0/attributes/POSITION", "1", "wrong type"},
           {"/accessors/0/count", "3", "vertex that does not exist"},
           {"/accessors/0/count", "5", "does not fit"},
           {"/accessors/0/count", "4611686018427387904", "elements"},
           {"/accessors/0/byteOffset", "-4", "byteOffset"},
           {"/accessors/1/count", "5", "middle of a triangle"},
           {"/bufferViews/0/byteOffset", "16", "does not fit"},
           {"/bufferViews/0/buffer", "1", "buffer 1"},
           {"/buffers/0/byteLength", "0", "damaged"},
           {"/buffers/0/byteLength", "64", "damaged"}}) {
    root = json::parse(floor_json);
    set(pointer, value);
    EXPECT_THAT(refusal(), HasSubstr(cause)) << pointer << " = " << value;
  }
}

TEST_F(Gltf, RefusesAVertexThatIsNotANumber) {
  binary.replace(0, 4, bytes_of<float>({NAN}));
  EXPECT_THAT(refusal(), HasSubstr("NaN"));
}

TEST_F(Gltf, RefusesNestingThatWouldExhaustTheStack) {
  const std::string deep = R"({"extras":)" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
  EXPECT_THAT(refusal_of([&] { read_scene(scratch.write("deep.gltf", deep)); }), HasSubstr("nested"));
}

TEST_F(Gltf, RefusesEveryTruncation) {
  const std::string whole = glb_of(root.dump(), binary);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(read_scene(scratch.write("cut.glb", whole.substr(0, size))), InputError) << size;
  }
}

TEST_F(Gltf, AnyChangedByteGivesARefusalOrASoundScene) {
  const std::string whole = glb_of(root.dump(), binary);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    for (const char byte : {'\xFF', '9'}) {
      std::string changed = whole;
      changed[at] = byte;
      Scene scene;
      refusal_of([&] { scene = read_scene(scratch.write("changed.glb", changed)); });
      for (const Part& part : scene.parts) EXPECT_THAT(part.indices, testing::Each(testing::Lt(part.vertices.size())));
    }
  }
}

}  // namespace
}  // namespace auteur
