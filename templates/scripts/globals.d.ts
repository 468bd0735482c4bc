/** Made by assets/data.js, which gallery/script_data.py writes. assets/core.js adds the shared names. */
declare const Tromino: { data: any };
