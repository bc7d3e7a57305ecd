// The formats that assimp reads.
#include <sys/stat.h>

#include <algorithm>

#include "assets/models/model_files.hpp"
#include "core/geometry.hpp"
#include "support/near.hpp"

namespace daedal::test {
namespace {

using LegacyModels = ModelReading;
using testing::HasSubstr;

// Each of these holds the triangle (0, 0, 1), (1, 0, 1), (0, 1, 1), which faces +Z.
const std::string obj_triangle =
    "v 0 0 1\nv 1 0 1\nv 0 1 1\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

const std::string text_stl_triangle =
    "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 1\nvertex 1 0 1\nvertex 0 1 1\n"
    "endloop\nendfacet\nendsolid a\n";

const std::string binary_stl_triangle =
    "{solid facet" + std::string(68, ' ') + raw_bytes(std::vector{1}) +
    raw_bytes(std::vector<float>{0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1}) + std::string(2, '\0');

const std::string ply_header =
    "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float "
    "z\n"
    "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
const std::string text_ply_triangle = ply_header + "0 0 1\n1 0 1\n0 1 1\n3 0 1 2\n";

std::string binary_ply_triangle() {
  return replaced(ply_header, "ascii", "binary_little_endian") +
         raw_bytes(std::vector<float>{0, 0, 1, 1, 0, 1, 0, 1, 1}) + '\3' +
         raw_bytes(std::vector{0, 1, 2});
}

// Left-handed, with clockwise fronts, and (0, 0) at a texture's top left.
const std::string directx_triangle = R"(xof 0303txt 0032
Frame Bone { FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1;; } }
Frame Body {
  Mesh { 3; 0;0;-1;, 1;0;-1;, 0;1;-1;; 1; 3;0,2,1;;
    MeshTextureCoords { 3; 0;1;, 1;1;, 0;0;; }
    SkinWeights { "Bone"; 1; 2; 1.0; 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1;; } } }
AnimTicksPerSecond { 10; }
AnimationSet Slide { Animation { { Bone } AnimationKey { 2; 2; 0;3;0,0,0;;, 5;3;1,2,3;;; } } }
)";

// With +Z up, in half metres.
const std::string collada_triangle = R"(<?xml version="1.0"?>
<COLLADA version="1.4.1"><asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 -2 0 2 -2 0 0 -2 2</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/>
<param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>
)";

// With +Z up, in centimetres.
const std::string fbx_triangle = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "UnitScaleFactor", "double", "Number", "",1
  }
}
Objects: {
  Geometry: 1, "Geometry::g", "Mesh" {
    Vertices: *9 {
      a: 0,-100,0,100,-100,0,0,-100,100
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::m", "Mesh" {
    Version: 232
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
}
)";

std::vector<std::pair<std::string, std::string>> legacy_triangles() {
  return {{"a.obj", obj_triangle},          {"a.stl", text_stl_triangle},
          {"b.stl", binary_stl_triangle},   {"a.ply", text_ply_triangle},
          {"b.ply", binary_ply_triangle()}, {"a.x", directx_triangle},
          {"a.dae", collada_triangle},      {"a.fbx", fbx_triangle}};
}

// The corners of the first part's triangles, in the model's space.
std::vector<glm::vec3> placed_corners(const ModelFile& model) {
  const auto shown =
      std::ranges::find_if(model.nodes, [](auto& node) { return !node.parts.empty(); });
  if (shown == model.nodes.end()) return {};
  glm::mat4 matrix = to_matrix(shown->desc.transform);
  for (auto above = shown->desc.parent; above; above = model.nodes[*above].desc.parent) {
    matrix = to_matrix(model.nodes[*above].desc.transform) * matrix;
  }
  std::vector<glm::vec3> corners;
  const ModelFile::Mesh& mesh = model.meshes[shown->parts[0].mesh];
  corners.reserve(mesh.indices.size());
  for (const std::uint32_t index : mesh.indices) {
    corners.emplace_back(matrix * glm::vec4(mesh.positions[index], 1));
  }
  return corners;
}

TEST_F(LegacyModels, EveryFormatIsToldByContentAndBroughtIntoTheEnginesSpace) {
  for (const auto& [name, bytes] : legacy_triangles()) {
    SCOPED_TRACE(name);
    const std::vector<glm::vec3> corners = placed_corners(read(bytes, "nameless"));
    ASSERT_EQ(corners.size(), 3U);
    EXPECT_TRUE(near(corners[0] + corners[1] + corners[2], {1, 1, 3}));
    EXPECT_TRUE(near(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), {0, 0, 1}));
    EXPECT_TRUE(warnings.empty());
  }
}

TEST_F(LegacyModels, TexturesStandUpright) {
  for (const std::string& file : {obj_triangle, directx_triangle}) {
    const ModelFile::Mesh mesh = read(file).meshes.at(0);
    for (std::size_t vertex = 0; vertex < 3; ++vertex) {
      const glm::vec3 position = mesh.positions.at(vertex);
      EXPECT_TRUE(mesh.uvs.at(vertex) == glm::vec2(position.x, 1 - position.y));
    }
  }
}

TEST_F(LegacyModels, BonesAndKeysAreConverted) {
  const ModelFile model = read(directx_triangle);
  const ModelFile::Mesh& mesh = model.meshes.at(0);
  for (std::size_t vertex = 0; vertex < 3; ++vertex) {
    const std::uint32_t joint = model.skins.at(0).joints.at(mesh.joints.at(vertex).x);
    EXPECT_EQ(model.nodes[joint].desc.name, mesh.positions[vertex].y == 1 ? "Bone" : "Body");
    EXPECT_EQ(mesh.weights.at(vertex).x, 1);
  }
  EXPECT_EQ(model.clips.at(0).name, "Slide");
  const Channel& channel = model.clips[0].channels.at(0);
  EXPECT_EQ(model.nodes[channel.node].desc.name, "Bone");
  EXPECT_EQ(channel.times, (std::vector{0.0F, 0.5F}));
  EXPECT_EQ(channel.values, (std::vector<float>{0, 0, 0, 1, 2, -3}));
}

TEST_F(LegacyModels, BlendShapesBecomeMorphTargetsWithKeys) {
  const ModelFile model = read(replaced(fbx_triangle, "}\nConnections: {", R"(
    Geometry: 3, "Geometry::s", "Shape" {
      Indexes: *1 { a: 2 }
      Vertices: *3 { a: 0,0,50 }
      Normals: *3 { a: 0,0,0 }
    }
    Deformer: 4, "Deformer::d", "BlendShape" { Version: 100 }
    Deformer: 5, "SubDeformer::c", "BlendShapeChannel" { Version: 100 }
    AnimationStack: 6, "AnimStack::Grow", "" {
      Properties70: { P: "LocalStop", "KTime", "Time", "",46186158000 }
    }
    AnimationLayer: 7, "AnimLayer::l", "" { Version: 100 }
    AnimationCurveNode: 8, "AnimCurveNode::DeformPercent", "" { Version: 100 }
    AnimationCurve: 9, "AnimCurve::", "" {
      KeyTime: *2 { a: 0,46186158000 }
      KeyValueFloat: *2 { a: 0,100 }
    }
  }
  Connections: {
    C: "OO",4,1
    C: "OO",5,4
    C: "OO",3,5
    C: "OO",7,6
    C: "OO",8,7
    C: "OP",8,5,"DeformPercent"
    C: "OP",9,8,"d|DeformPercent")"));
  EXPECT_TRUE(near(model.meshes.at(0).morph_targets.at(0).positions.at(2), {0, 0, 50}));
  const Channel& channel = model.clips.at(0).channels.at(0);
  EXPECT_EQ(channel.property, AnimatedProperty::morph_weights);
  EXPECT_EQ(channel.times, (std::vector{0.0F, 1.0F}));
  EXPECT_EQ(channel.values, (std::vector{0.0F, 1.0F}));
}

TEST_F(LegacyModels, MissingNormalsAreSmoothOverGentleEdgesOnly) {
  const std::string roof = "v 0 0 0\nv 0 1 0\nv -1 0 -Z\nv 1 0 -Z\nf 3 1 2\nf 1 4 2\n";
  const auto with_slope = [&](std::string_view slope) {
    return read(replaced(replaced(roof, "Z", slope), "Z", slope)).meshes.at(0);
  };
  const ModelFile::Mesh gentle = with_slope("0.1");
  ASSERT_EQ(gentle.positions.size(), 4U);
  EXPECT_TRUE(near(gentle.normals[gentle.indices[1]], {0, 0, 1}));
  EXPECT_EQ(with_slope("1").positions.size(), 6U);
}

TEST_F(LegacyModels, PointsAndLinesAreKept) {
  const ModelFile cloud = read(
      "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float "
      "z\n"
      "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n"
      "0 0 0 255 0 0\n1 1 1 0 188 0\n");
  EXPECT_EQ(cloud.meshes.at(0).topology, Topology::points);
  EXPECT_TRUE(near(cloud.meshes[0].colors.at(1), {0, 0.5F, 0}, 0.01F));
  EXPECT_TRUE(near(cloud.materials.at(0).desc.base_color, {1, 1, 1}));
  EXPECT_EQ(read(obj_triangle + "l 1 2\n").meshes.back().topology, Topology::lines);
}

TEST_F(LegacyModels, AVertexThatIsNotFiniteIsLeftOutOfACloudButSpoilsAFace) {
  const std::string face = replaced(binary_ply_triangle(), raw_bytes(std::vector{1.0F}),
                                    raw_bytes(std::vector{infinity}));
  EXPECT_TRUE(refuses(face, "vertex 0 is not finite"));
  const std::string cloud =
      replaced(face, "element face 1\nproperty list uchar int vertex_indices\n", "");
  EXPECT_EQ(read(cloud).meshes.at(0).positions.size(), 2U);
}

TEST_F(LegacyModels, AMeshWithoutAMaterialIsLightGrey) {
  for (const std::string& file : {obj_triangle, directx_triangle, text_stl_triangle}) {
    EXPECT_TRUE(near(read(file).materials.at(0).desc.base_color, glm::vec3(0.6F)));
  }
  const std::string red =
      "MeshMaterialList { 1; 1; 0;; Material { 1;0;0;1;; 0; 0;0;0;; 0;0;0;; } }";
  const ModelFile model = read(replaced(directx_triangle, "SkinWeights", red + " SkinWeights"));
  EXPECT_TRUE(near(model.materials.at(0).desc.base_color, {1, 0, 0}));
}

TEST_F(LegacyModels, PhongMaterialsBecomePhysicallyBased) {
  write("a.mtl", "newmtl m\nKd 1 0.5 0\nKs 1 1 1\nNs 30\nd 0.5\n");
  const ModelFile model = read("mtllib a.mtl\nusemtl m\n" + obj_triangle);
  const MaterialDesc& desc = model.materials.at(0).desc;
  EXPECT_TRUE(near(desc.base_color, {1, 0.214F, 0}, 0.001F));
  EXPECT_TRUE(desc.base_color.a == 0.5F && desc.alpha_mode == AlphaMode::blend);
  EXPECT_EQ(desc.metallic, 0);
  EXPECT_FLOAT_EQ(desc.roughness, 0.5F);
}

TEST_F(LegacyModels, TexturesAreFoundByLooseNamesAndJudgedByContent) {
  Image leaf({2, 1}, {0, 255, 0});
  leaf.at(0, 0).a = 0;
  write("Maps/Leaf 100%.PNG", leaf.encode(ImageFormat::png));
  write("textures/heights.png", Image({1, 1}, {9, 9, 9}).encode(ImageFormat::png));
  write("A.MTL", "newmtl m\nKd 0 0 0\nmap_Kd .\\maps\\leaf 100%.png\nbump C:\\Work\\Heights.png\n");
  const ModelFile model = read("mtllib a.mtl\r\nusemtl m\r\n" + obj_triangle);
  EXPECT_THAT(warnings, testing::IsEmpty());
  const ModelFile::Material& material = model.materials.at(0);
  const std::uint32_t color = material.textures[number_of(MaterialSlot::base_color)].value();
  EXPECT_EQ(model.images[model.textures[color].image], leaf);
  EXPECT_TRUE(near(material.desc.base_color, {1, 1, 1}));
  EXPECT_EQ(material.desc.alpha_mode, AlphaMode::cutout);
  EXPECT_FALSE(material.textures[number_of(MaterialSlot::normal)]);
}

TEST_F(LegacyModels, OtherFilesObeyTheSameRulesAsInGltf) {
  write("outside.png", Image({1, 1}).encode(ImageFormat::png));
  write("outside.mtl", "newmtl m\n");
  write("root/inside.mtl", "newmtl m\nmap_Kd ../outside.png\n");
  ASSERT_EQ(mkfifo((folder / "root/pipe.mtl").c_str(), 0600), 0);
  options.asset_root = folder / "root";
  const std::string file = "mtllib LIBRARY\nusemtl m\n" + obj_triangle;
  for (const auto& [library, cause] : std::vector<std::pair<std::string, std::string>>{
           {"inside.mtl", "outside.png: it is outside the asset root"},
           {"../outside.mtl", "outside.mtl: it is outside the asset root"},
           {"pipe.mtl", "not a regular file"},
           {"missing.mtl", "missing.mtl"}}) {
    EXPECT_TRUE(read(replaced(file, "LIBRARY", library), "root/a.obj").images.empty());
    EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr(cause)));
  }
}

TEST_F(LegacyModels, CountsThatTheFileCannotHoldAreRefused) {
  for (const std::string& file : {text_ply_triangle, binary_ply_triangle()}) {
    EXPECT_TRUE(refuses(replaced(file, "vertex 3", "vertex 2000000000"), "element vertex"));
  }
  EXPECT_TRUE(refuses(replaced(binary_stl_triangle.substr(1), "\1", " \x7F"), "is truncated",
                      ErrorKind::bad_file, "a.stl"));
  EXPECT_TRUE(refuses(replaced(text_ply_triangle, "3 0 1 2", "3 0 1 9"), "names vertex 9"));
  EXPECT_TRUE(
      refuses("# nothing but a remark in this file\n", "OBJ", ErrorKind::bad_file, "a.obj"));
  // A sanitizer's allocator ends the process where others throw, so the kind of error varies.
  EXPECT_THROW(read(replaced(directx_triangle, "Mesh { 3;", "Mesh { 2000000000;")), Error);
}

TEST_F(LegacyModels, DamageGivesASoundModelOrANamedError) {
  Random random(3);
  for (const auto& [name, sound] : legacy_triangles()) {
    for (int trial = 0; trial < 24; ++trial) {
      std::string file = sound;
      const std::size_t at = random.below(static_cast<std::uint32_t>(file.size()));
      file[at] = static_cast<char>(random.below(256));
      try {
        read(trial % 2 == 0 ? file : sound.substr(0, at), name);
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr(name));
      }
    }
  }
}

TEST_F(LegacyModels, DirectXSamplesLoadInEveryEncoding) {
  if (!data_folder()) GTEST_SKIP() << "DAEDAL_TEST_DATA is not set";
  const auto sample = [&](const char* name) { return read_path(*data_folder() / "x" / name); };
  EXPECT_EQ(sample("test.x").images.size(), 1U);
  const ModelFile binary = sample("test_cube_binary.x");
  expect_same_model(sample("test_cube_compressed.x"), binary);
  EXPECT_EQ(placed_corners(binary).size(), 36U);
  EXPECT_EQ(placed_corners(sample("test_cube_text.x")).size(), 36U);

  const ModelFile wuson = sample("Testwuson.X");
  EXPECT_EQ(wuson.clips.size(), 3U);
  EXPECT_FALSE(wuson.skins.empty());
  expect_same_model(read(encode_glb(wuson, threads)), wuson);
}

TEST_F(LegacyModels, TextStlReadsInCapitalsToo) {
  std::string capitals = text_stl_triangle;
  for (char& letter : capitals) letter = static_cast<char>(std::toupper(letter));
  expect_same_model(read(capitals, "a.stl"), read(text_stl_triangle, "b.stl"));
  EXPECT_TRUE(refuses(std::string("\xFF\xFEs\0o\0", 6), "UTF-16", ErrorKind::bad_file, "c.stl"));
}

TEST_F(LegacyModels, APlyFileThatDisagreesWithItsHeaderIsRefusedAtThatLine) {
  const auto refuses_change = [this](std::string_view old, std::string_view now,
                                     std::string_view words) {
    return refuses(replaced(text_ply_triangle, old, now), words, ErrorKind::bad_file, "a.ply");
  };
  EXPECT_TRUE(refuses_change("1 0 1\n", "1 0\n", "line 11"));
  EXPECT_TRUE(refuses_change("3 0 1 2", "3 0 1", "line 13"));
  EXPECT_TRUE(refuses_change("list uchar", "lst uchar", "line 8"));
  EXPECT_TRUE(refuses_change("vertex 3", "vertex three", "line 3"));
}

TEST_F(LegacyModels, CoordinatesThatFloatsCannotHoldGetAWarning) {
  read("v 1000 0 0\nv 1001 0 0\nv 1000 1 0\nf 1 2 3\n", "near.obj");
  EXPECT_THAT(warnings, testing::IsEmpty());
  read("v 4000000 0 0\nv 4000001 0 0\nv 4000000 1 0\nf 1 2 3\n", "far.obj");
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("far from the origin")));
}

}  // namespace
}  // namespace daedal::test
