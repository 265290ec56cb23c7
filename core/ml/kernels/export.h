#pragma once

// Marks the exported functions of the kernels library, which take spans and plain structs. No type whose
// layout depends on the instruction set, such as an Eigen type, may appear in their signatures.
#if !defined(_WIN32)
#define ATTRITION_KERNEL __attribute__((visibility("default")))
#elif defined(ATTRITION_BUILDING_KERNELS)
#define ATTRITION_KERNEL __declspec(dllexport)
#else
#define ATTRITION_KERNEL __declspec(dllimport)
#endif
