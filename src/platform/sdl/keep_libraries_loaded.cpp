// Part of sanitized programs only. Closing a display unloads its OpenGL driver, and the leak
// sanitizer would then report what the driver kept, from an address that no suppression can name.

extern "C" int dlclose(void* /*library*/) { return 0; }
