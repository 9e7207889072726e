import { STAGES, type StageName } from '@oscurilandia/core/games/karel';
import { translated } from '../../../language/language.ts';

const t = translated<Record<StageName | 'custom', [title: string, hint: string]>>({
  en: {
    practice: ['Practice', 'Nothing to win here: try the commands. The host ends it from the menu.'],
    'first-rock': ['First rock', 'Walk up to the rock with move(), then take it with pickRock().'],
    corner: ['The corner', 'The robot only turns left. Three lefts make a right.'],
    trap: ['The trap', 'Fetch the near rock, and fill the trap with putRock().'],
    row: ['All in a row', 'The same two commands, eight times: try repeat (8) { … }.'],
    plaza: ['Round the plaza', 'Four sides, all alike. Solve one and repeat it.'],
    spiral: ['The spiral', 'No need to count: while (frontIsClear()) { … } walks up to the wall.'],
    litter: ['Litter', 'Look before you pick: if (!noRockPresent()) { … }.'],
    potholes: ['Potholes', 'Fill it if trapAhead(), pick it if it is a rock, and turn if you are stuck.'],
    stairs: ['The stairs', 'Teach the robot a new word: turnRight() { … }.'],
    harvest: ['Harvest', 'Write a function that clears one row, and call it for each.'],
    maze: ['The maze', 'Keep your right hand on the wall, and stay out of the traps.'],
    custom: ['Custom map', 'Take every loose rock.'],
  },
  es: {
    practice: ['Práctica', 'Aquí nadie gana: prueba las órdenes. El anfitrión la termina desde el menú.'],
    'first-rock': ['Primera roca', 'Acércate a la roca con move() y recógela con pickRock().'],
    corner: ['La esquina', 'El robot solo gira a la izquierda. Tres giros hacen uno a la derecha.'],
    trap: ['La trampa', 'Ve por la roca cercana y tapa la trampa con putRock().'],
    row: ['En fila', 'Las mismas dos órdenes, ocho veces: prueba repeat (8) { … }.'],
    plaza: ['Vuelta a la plaza', 'Cuatro lados iguales. Resuelve uno y repítelo.'],
    spiral: ['La espiral', 'No hace falta contar: while (frontIsClear()) { … } llega hasta el muro.'],
    litter: ['Escombros', 'Mira antes de recoger: if (!noRockPresent()) { … }.'],
    potholes: ['Baches', 'Tapa si trapAhead(), recoge si hay roca y gira si no puedes seguir.'],
    stairs: ['La escalera', 'Enséñale al robot una palabra nueva: turnRight() { … }.'],
    harvest: ['La cosecha', 'Escribe una función que limpie una fila y úsala en cada una.'],
    maze: ['El laberinto', 'Sigue el muro de tu derecha y no pises las trampas.'],
    custom: ['Mapa propio', 'Recoge todas las rocas sueltas.'],
  },
});

/** `null` is a custom map. */
export function wordStage(stage: number | null): { title: string; hint: string } {
  const known = stage === null ? undefined : STAGES[stage];
  const [title, hint] = t()[known?.name ?? 'custom'];
  return { title: known ? `${stage}. ${title}` : title, hint };
}
