// The SPIR-V that an effect may use. `compile` refuses the rest, so a back end that runs these runs
// every effect.
//
// In a `Shader`, scalars are booleans or have 32 bits. Control flow is structured, and every loop
// ends. What stays in function variables is what a computed index reaches; such an index is already
// clamped. Variables start as zeros, and `OpUndef` is zeros too.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>

#include <array>
#include <spirv/unified1/spirv.hpp>

namespace daedal::effects {

// clang-format off
inline constexpr std::array allowed_opcodes{
    // The module's frame.
    spv::OpCapability, spv::OpExtInstImport, spv::OpMemoryModel, spv::OpEntryPoint,
    spv::OpExecutionMode, spv::OpDecorate, spv::OpMemberDecorate, spv::OpFunction,
    spv::OpFunctionEnd,
    // Types and constants.
    spv::OpTypeVoid, spv::OpTypeBool, spv::OpTypeInt, spv::OpTypeFloat, spv::OpTypeVector,
    spv::OpTypeMatrix, spv::OpTypeArray, spv::OpTypeStruct, spv::OpTypePointer, spv::OpTypeFunction,
    spv::OpTypeImage, spv::OpTypeSampledImage, spv::OpConstant, spv::OpConstantTrue,
    spv::OpConstantFalse, spv::OpConstantComposite, spv::OpConstantNull, spv::OpUndef,
    // Memory and composites.
    spv::OpVariable, spv::OpLoad, spv::OpStore, spv::OpAccessChain, spv::OpCopyObject,
    spv::OpCompositeConstruct, spv::OpCompositeExtract, spv::OpCompositeInsert,
    spv::OpVectorShuffle, spv::OpVectorExtractDynamic,
    // Control flow.
    spv::OpLabel, spv::OpPhi, spv::OpSelectionMerge, spv::OpLoopMerge, spv::OpBranch,
    spv::OpBranchConditional, spv::OpSwitch, spv::OpReturn, spv::OpUnreachable,
    // Floats.
    spv::OpFNegate, spv::OpFAdd, spv::OpFSub, spv::OpFMul, spv::OpFDiv, spv::OpFMod, spv::OpDot,
    spv::OpVectorTimesScalar, spv::OpMatrixTimesScalar, spv::OpVectorTimesMatrix,
    spv::OpMatrixTimesVector, spv::OpMatrixTimesMatrix, spv::OpOuterProduct, spv::OpTranspose,
    spv::OpExtInst,
    // Integers.
    spv::OpSNegate, spv::OpIAdd, spv::OpISub, spv::OpIMul, spv::OpSDiv, spv::OpUDiv, spv::OpUMod,
    spv::OpNot, spv::OpBitwiseAnd, spv::OpBitwiseOr, spv::OpBitwiseXor, spv::OpShiftLeftLogical,
    spv::OpShiftRightLogical, spv::OpShiftRightArithmetic,
    // Conversions.
    spv::OpConvertFToS, spv::OpConvertFToU, spv::OpConvertSToF, spv::OpConvertUToF, spv::OpBitcast,
    // Comparisons and booleans.
    spv::OpFOrdEqual, spv::OpFUnordNotEqual, spv::OpFOrdLessThan, spv::OpFOrdLessThanEqual,
    spv::OpFOrdGreaterThan, spv::OpFOrdGreaterThanEqual, spv::OpIEqual, spv::OpINotEqual,
    spv::OpSLessThan, spv::OpSLessThanEqual, spv::OpSGreaterThan, spv::OpSGreaterThanEqual,
    spv::OpULessThan, spv::OpULessThanEqual, spv::OpUGreaterThan, spv::OpUGreaterThanEqual,
    spv::OpLogicalNot, spv::OpLogicalAnd, spv::OpLogicalOr, spv::OpLogicalEqual,
    spv::OpLogicalNotEqual, spv::OpAny, spv::OpAll, spv::OpSelect,
    // `texture` with no bias, and `textureLod`, each on a sampler loaded from its variable.
    spv::OpImageSampleImplicitLod, spv::OpImageSampleExplicitLod,
};

// For `OpExtInst`.
inline constexpr std::array allowed_functions{
    GLSLstd450FAbs, GLSLstd450SAbs, GLSLstd450FSign, GLSLstd450SSign, GLSLstd450Floor,
    GLSLstd450Ceil, GLSLstd450Trunc, GLSLstd450RoundEven, GLSLstd450Fract,
    GLSLstd450FMin, GLSLstd450SMin, GLSLstd450UMin, GLSLstd450FMax, GLSLstd450SMax, GLSLstd450UMax,
    GLSLstd450FClamp, GLSLstd450SClamp, GLSLstd450UClamp, GLSLstd450FMix, GLSLstd450Step,
    GLSLstd450SmoothStep,
    GLSLstd450Radians, GLSLstd450Degrees, GLSLstd450Sin, GLSLstd450Cos, GLSLstd450Tan,
    GLSLstd450Asin, GLSLstd450Acos, GLSLstd450Atan, GLSLstd450Atan2, GLSLstd450Sinh, GLSLstd450Cosh,
    GLSLstd450Tanh,
    GLSLstd450Pow, GLSLstd450Exp, GLSLstd450Log, GLSLstd450Exp2, GLSLstd450Log2, GLSLstd450Sqrt,
    GLSLstd450InverseSqrt,
    GLSLstd450Length, GLSLstd450Distance, GLSLstd450Cross, GLSLstd450Normalize,
    GLSLstd450FaceForward, GLSLstd450Reflect, GLSLstd450Refract, GLSLstd450Determinant,
    GLSLstd450MatrixInverse,
};
// clang-format on

}  // namespace daedal::effects
