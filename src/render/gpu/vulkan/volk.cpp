// volk's code, which loads Vulkan at run time so that no program links it.
#define VOLK_IMPLEMENTATION
#include <volk.h>
