#include "files/scene.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>

#include <nlohmann/json.hpp>

#include "files/gltf/package.hpp"
#include "files/gltf/scene_walk.hpp"
#include "files/gltf_sample.hpp"
#include "files/scratch.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

Scene scene_in(const std::string& bytes) { return gltf::read_default_scene({"level.glb", bytes, false}, {}); }

class Gltf : public testing::Test {
 protected:
  void set(const char* pointer, const char* value) { root[json::json_pointer(pointer)] = json::parse(value); }
  /// Adds a buffer view of these bytes.
  void append(const std::string& bytes) {
    root["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes;
    root["buffers"][0]["byteLength"] = binary.size();
  }
  Scene read() { return read_scene(scratch.write("level.glb", glb_of(root.dump(), binary)), options); }
  std::string refusal() {
    return refusal_of([&] { read(); });
  }

  Scratch scratch;
  json root = json::parse(floor_json);
  std::string binary = square_bytes();
  SceneOptions options;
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
  EXPECT_EQ(read().parts.at(0).mask, blocks_view) << "a cut-out is foliage";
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

TEST_F(Gltf, LastsUntilTheLastKeyOfAnyAnimation) {
  set("/accessors/2", R"({"bufferView": 0, "componentType": 5126, "count": 4, "type": "SCALAR"})");
  set("/animations", R"([{"samplers": [{"input": 2, "output": 0}], "channels": []}])");
  EXPECT_EQ(read().duration, 1);
}

TEST_F(Gltf, NamesWhatIsDamagedOrNotRead) {
  struct Fault {
    const char *pointer, *value, *cause;
  };
  for (const auto& [pointer, value, cause] : std::initializer_list<Fault>{
           {"/extensionsRequired", R"(["EXT_new\nshapes"])", "EXT_new shapes"},
           {"/accessors/0", R"({"componentType": 5126, "count": 80000000, "type": "VEC3"})", "far more elements"},
           {"/buffers/0/byteLength", "3000000000", "over 2 GB"},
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

TEST_F(Gltf, PlacesASkinByItsJointsAndNotByItsNode) {
  append(bytes_of<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}));
  append(bytes_of<float>({1, 0, 0, 0, 1, 0, 0, 0, 0.25, 0.25, 0, 0, 1, 0, 0, 0}));
  set("/accessors/2", R"({"bufferView": 2, "componentType": 5121, "count": 4, "type": "VEC4"})");
  set("/accessors/3", R"({"bufferView": 3, "componentType": 5126, "count": 4, "type": "VEC4"})");
  set("/meshes/0/primitives/0/attributes", R"({"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3})");
  set("/nodes", R"([{"mesh": 0, "skin": 0, "scale": [9,9,9]}, {"children": [2]}, {"translation": [0,2,0]}])");
  set("/skins", R"([{"joints": [1, 2]}])");
  EXPECT_THAT(read().parts.at(0).vertices, ElementsAre(Vec3{-1, 0, -1}, Vec3{1, 0, -1}, Vec3{1, 1, 1}, Vec3{-1, 2, 1}));
  set("/skins/0/joints", "[1]");
  EXPECT_THAT(refusal(), HasSubstr("joint that does not exist"));
}

TEST_F(Gltf, IgnoresNodesByPatternWithTheirChildren) {
  set("/nodes/1", R"({"name": "Sky [1]", "children": [2]})");
  set("/nodes/2", R"({"name": "cloud", "mesh": 0})");
  set("/scenes/0/nodes", "[0, 1]");
  options.ignore = {"s?y [*]", "flo"};
  EXPECT_THAT(read().parts, ElementsAre(testing::Field(&Part::name, "floor")));
  EXPECT_THAT(read().notes, ElementsAre("--ignore flo matches no node"));
  root["nodes"][1]["name"] = "Небо";
  options.ignore = {"н?БО"};
  EXPECT_THAT(read().parts, ElementsAre(testing::Field(&Part::name, "floor")));
}

TEST_F(Gltf, ScalesAndTurnsTheSceneAndItsExport) {
  set("/nodes/0/translation", "[0, 100, 40]");
  options = {.scale = 0.5, .z_up = true};
  const Box expected{{-10, 10, -50}, {10, 30, -50}};
  EXPECT_EQ(bounds(read()), expected);
  std::vector<std::string> notes;
  write_file(scratch / "film.glb", [&](std::ostream& out) {
    gltf::Package(scratch / "level.glb", scratch / "", notes, options).write(true, out);
  });
  EXPECT_EQ(bounds(read_scene(scratch / "film.glb")), expected);
  for (const double scale : {0.0, -1.0, double{NAN}}) {
    options.scale = scale;
    EXPECT_THAT(refusal(), HasSubstr("--scale"));
  }
}

TEST_F(Gltf, DoubtsCentimetresAndALevelOnItsSide) {
  for (int node = 0; node < 8; ++node) {
    root["nodes"][node] = {
        {"mesh", 0}, {"scale", {200, 1, 200}}, {"translation", {400 * (node % 3), 0, 400 * (node / 3)}}};
    root["scenes"][0]["nodes"][node] = node;
  }
  EXPECT_THAT(read().notes, ElementsAre(HasSubstr("--scale 0.01")));
  options.scale = 0.01;
  EXPECT_THAT(read().notes, testing::IsEmpty());
  options.z_up = true;
  EXPECT_THAT(read().notes, ElementsAre(HasSubstr("try --up y")));
}

TEST_F(Gltf, ReadsNothingOutsideItsFolderUnlessAllowed) {
  const auto secret = scratch.write("secret.bin", binary), picture = scratch.write("secret.png", "\x89PNG secret");
  create_directory(scratch / "secret");
  create_symlink(secret, scratch / "secret/link.bin");
  create_directory_symlink(scratch / "", scratch / "secret/up");
  set("/images", R"([{"uri": "../secret.png"}])");
  for (const std::string& uri : std::vector<std::string>{"../secret.bin", "%2E%2E%2Fsecret.bin", "..\\secret.bin",
                                                         "link.bin", "up/secret.bin", secret.string()}) {
    root["buffers"][0]["uri"] = uri;
    const auto path = scratch.write("secret/level.gltf", root.dump());
    EXPECT_THAT(refusal_of([&] { read_scene(path); }), HasSubstr("--allow-outside")) << uri;
    EXPECT_THAT(read_scene(path, {.allow_outside = true}).files, ElementsAre(canonical(secret), canonical(picture)));
  }
  root["buffers"][0].erase("uri");
  const auto path = scratch.write("secret/level.glb", glb_of(root.dump(), binary));
  for (const bool allowed : {false, true}) {
    std::vector<std::string> notes;
    std::ostringstream out;
    gltf::Package(path, scratch / "", notes, {.allow_outside = allowed}).write(true, out);
    EXPECT_EQ(out.str().find("PNG secret") != std::string::npos, allowed);
  }
}

TEST_F(Gltf, AFileThatItRefersToIsNoOutput) {
  set("/images", R"([{"uri": "wall+1.png"}])");
  Outputs outputs;
  outputs.add(scratch.write("wall+1.png", "a texture"));
  EXPECT_THAT(refusal_of([&] { outputs.protect(read().files); }), HasSubstr("also an input"));
}

TEST_F(Gltf, ReadsNamesThatAreNotUtf8) {
  std::string text = root.dump();
  text.replace(text.find("floor"), 1, "\xE9");
  EXPECT_EQ(read_scene(scratch.write("old.glb", glb_of(text, binary))).parts.at(0).name, "\uFFFDloor");
}

TEST_F(Gltf, RefusesTooManyTrianglesOrLevelsFromTheirCountsAlone) {
  set("/nodes/0/extensions", R"({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}})");
  set("/accessors/0/count", "10000");
  EXPECT_THAT(refusal(), HasSubstr("over 30000000 triangles"));
  for (int node = 0; node <= 1000; ++node) root["nodes"][node] = {{"children", {node + 1}}};
  root["nodes"].push_back(json::object());
  EXPECT_THAT(refusal(), HasSubstr("over 1000 deep"));
}

TEST_F(Gltf, ExpandsMeshoptAndExportsItPlain) {
  const Scene plain = read();
  std::string vertices(meshopt_encodeVertexBufferBound(4, 12), '\0'),
      indices(meshopt_encodeIndexSequenceBound(6, 4), '\0');
  const auto room = [](std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); };
  vertices.resize(meshopt_encodeVertexBuffer(room(vertices), vertices.size(), binary.data(), 4, 12));
  indices.resize(meshopt_encodeIndexSequence(room(indices), indices.size(), plain.parts[0].indices.data(), 6));
  binary = vertices + indices + "   ";
  binary.resize(binary.size() / 4 * 4);
  set("/extensionsRequired", R"(["EXT_meshopt_compression"])");
  set("/buffers/1", R"({"byteLength": 60, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
  root["buffers"][0]["byteLength"] = binary.size();
  const auto pack = [&](int view, const json& packing) {
    root["bufferViews"][view].update({{"buffer", 1}, {"extensions", {{"EXT_meshopt_compression", packing}}}});
  };
  pack(0, {{"buffer", 0}, {"byteLength", vertices.size()}, {"byteStride", 12}, {"count", 4}, {"mode", "ATTRIBUTES"}});
  pack(1, {{"buffer", 0},
           {"byteOffset", vertices.size()},
           {"byteLength", indices.size()},
           {"byteStride", 2},
           {"count", 6},
           {"mode", "INDICES"}});
  EXPECT_EQ(read().parts.at(0).vertices, plain.parts[0].vertices);
  EXPECT_EQ(read().parts.at(0).indices, plain.parts[0].indices);

  std::vector<std::string> notes;
  write_file(scratch / "film.glb",
             [&](std::ostream& out) { gltf::Package(scratch / "level.glb", scratch / "", notes).write(true, out); });
  EXPECT_THAT(scratch.read("film.glb"), testing::Not(HasSubstr("meshopt")));
  EXPECT_EQ(bounds(read_scene(scratch / "film.glb")), bounds(plain));
  set("/bufferViews/0/extensions/EXT_meshopt_compression/count", "100000000");
  EXPECT_THAT(refusal(), HasSubstr("count"));

  set("/bufferViews/0/extensions/EXT_meshopt_compression/count", "4");
  std::string text = root.dump();
  for (std::size_t at = 0; (at = text.find("EXT_meshopt")) != std::string::npos;) text.replace(at, 3, "KHR");
  root = json::parse(text);
  EXPECT_EQ(read().parts.at(0).vertices, plain.parts[0].vertices);
  binary[0] = '\xA1';
  EXPECT_THAT(refusal(), HasSubstr("gltfpack -c"));
}

TEST_F(Gltf, ExpandsDraco) {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 3, 2};
  builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), corners.data(), &corners[3], &corners[6]);
  draco::EncoderBuffer packed;
  ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
  append(std::string(packed.data(), packed.size()).append(4 - packed.size() % 4, '\0'));
  for (json& accessor : root["accessors"]) accessor.erase("bufferView");
  set("/extensionsRequired", R"(["KHR_draco_mesh_compression"])");
  set("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression",
      R"({"bufferView": 2, "attributes": {"POSITION": 0}})");
  EXPECT_EQ(triangle_count(read()), 1U);
  EXPECT_EQ(bounds(read()), (Box{{0, 0, 0}, {20, 3, 40}}));
  set("/bufferViews/2/byteLength", "20");
  EXPECT_THAT(refusal(), HasSubstr("Draco"));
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
    EXPECT_THROW(scene_in(whole.substr(0, size)), InputError) << size;
  }
}

TEST_F(Gltf, AnyChangedByteGivesARefusalOrASoundScene) {
  const std::string whole = glb_of(root.dump(), binary);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    for (const char byte : {'\xFF', '9'}) {
      std::string changed = whole;
      changed[at] = byte;
      Scene scene;
      refusal_of([&] { scene = scene_in(changed); });
      for (const Part& part : scene.parts) EXPECT_THAT(part.indices, testing::Each(testing::Lt(part.vertices.size())));
    }
  }
}

}  // namespace
}  // namespace auteur
