// Runs five stb libraries on generated data, a font and a sound, and prints what comes of each.
// FONT_FILE and SOUND_FILE name a TrueType font and an Ogg Vorbis sound.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_SPRINTF_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_sprintf.h>
#include <stb/stb_truetype.h>
#include <stb/stb_vorbis.h>

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 97, HEIGHT = 61, CHANNELS = 3, FILE_CAPACITY = 1 << 21 };

typedef struct memory_file {
  unsigned char bytes[FILE_CAPACITY];
  size_t size;
} memory_file;

static void require(int condition, const char *what) {
  if (condition)
    return;
  printf("cannot %s\n", what);
  exit(1);
}

static unsigned checksum(const void *data, size_t size) {
  const unsigned char *bytes = data;
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * 16777619U;
  return hash;
}

static void append(void *user, void *data, int size) {
  memory_file *file = user;
  require(file->size + (size_t)size <= FILE_CAPACITY, "hold the image");
  memcpy(file->bytes + file->size, data, (size_t)size);
  file->size += (size_t)size;
}

// Decodes the file to each number of channels, and empties it.
static void decode(const char *format, memory_file *file) {
  printf("%s: %zu bytes %08x, pixels", format, file->size, checksum(file->bytes, file->size));
  for (int channels = 1; channels <= 4; channels++) {
    int width = 0;
    int height = 0;
    stbi_uc *pixels =
        stbi_load_from_memory(file->bytes, (int)file->size, &width, &height, NULL, channels);
    require(pixels && width == WIDTH && height == HEIGHT, "decode the image");
    printf(" %08x", checksum(pixels, (size_t)width * (size_t)height * (size_t)channels));
    stbi_image_free(pixels);
  }
  printf("\n");
  file->size = 0;
}

static void run_images(void) {
  static unsigned char pixels[WIDTH * HEIGHT * CHANNELS];
  static float light[WIDTH * HEIGHT * CHANNELS];
  static memory_file file;
  for (int i = 0; i < WIDTH * HEIGHT * CHANNELS; i++) {
    int x = i / CHANNELS % WIDTH;
    int y = i / CHANNELS / WIDTH;
    pixels[i] = (unsigned char)((x * y) + ((x ^ y) * (i % CHANNELS)));
    light[i] = (float)pixels[i] / 64;
  }
  stbi_write_png_to_func(append, &file, WIDTH, HEIGHT, CHANNELS, pixels, WIDTH * CHANNELS);
  decode("png", &file);
  stbi_write_bmp_to_func(append, &file, WIDTH, HEIGHT, CHANNELS, pixels);
  decode("bmp", &file);
  stbi_write_tga_to_func(append, &file, WIDTH, HEIGHT, CHANNELS, pixels);
  decode("tga", &file);
  stbi_write_jpg_to_func(append, &file, WIDTH, HEIGHT, CHANNELS, pixels, 80);
  decode("jpg", &file);
  stbi_write_hdr_to_func(append, &file, WIDTH, HEIGHT, CHANNELS, light);
  decode("hdr", &file);
}

static void run_font(void) {
  static memory_file file;
  FILE *stream = fopen(FONT_FILE, "rb");
  require(stream != NULL, "open " FONT_FILE);
  file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
  fclose(stream);
  stbtt_fontinfo font;
  require(stbtt_InitFont(&font, file.bytes, 0), "read the font");
  float scale = stbtt_ScaleForPixelHeight(&font, 40);
  for (const char *letter = "Ag&8Q"; *letter; letter++) {
    int width = 0;
    int height = 0;
    unsigned char *bitmap =
        stbtt_GetCodepointBitmap(&font, 0, scale, *letter, &width, &height, NULL, NULL);
    printf("%c: %dx%d %08x", *letter, width, height,
           checksum(bitmap, (size_t)width * (size_t)height));
    stbtt_FreeBitmap(bitmap, NULL);
    bitmap = stbtt_GetCodepointSDF(&font, scale, *letter, 4, 128, 32, &width, &height, NULL, NULL);
    printf(", field %08x, kerning %d\n", checksum(bitmap, (size_t)width * (size_t)height),
           stbtt_GetCodepointKernAdvance(&font, *letter, 'V'));
    stbtt_FreeSDF(bitmap, NULL);
  }
}

static void run_sound(void) {
  int channels = 0;
  int rate = 0;
  short *samples = NULL;
  int count = stb_vorbis_decode_filename(SOUND_FILE, &channels, &rate, &samples);
  require(count > 0, "decode " SOUND_FILE);
  printf("sound: %d samples, %d channels, %d Hz, %08x\n", count, channels, rate,
         checksum(samples, (size_t)count * (size_t)channels * sizeof *samples));
  free(samples);
}

static void run_formatting(void) {
  char text[256];
  double number = 1.0 / 3;
  for (int i = 0; i < 6; i++) {
    stbsp_snprintf(text, sizeof text, "%+8d|%-#10x|%'lld|%.*f|%e|%g|%a|%.3s", i * -977, 255 << i,
                   1234567LL << (5 * i), i, number, number, number, number, "truncated");
    puts(text);
    number *= -417.25;
  }
}

int main(void) {
  run_images();
  run_font();
  run_sound();
  run_formatting();
  return 0;
}
