// A first bot for the egg battle: oscurilandia arena "java Bot.java" easy
import java.io.*;
import java.util.*;
import java.util.regex.*;

public class Bot {
    static final Random random = new Random();

    /** How much we want to throw at this cell. Make this smarter! */
    static double rate(String[] board, int row, int column) {
        return 0;
    }

    static String choose(String line) {
        String place = find(line, "\"choice\":\\{[^}]*\"places\":\\[\"(\\w+)");
        if (place != null) return "{\"type\":\"choosePlace\",\"place\":\"" + place + "\"}"; // In a tour.

        // The board is a string for each row, with a "." where no egg has landed.
        String[] board = find(line, "\"board\":\\[\"(.*?)\"]").split("\",\"");
        List<int[]> cells = new ArrayList<>();
        for (int row = 0; row < board.length; row++)
            for (int column = 0; column < board[row].length(); column++)
                if (board[row].charAt(column) == '.') cells.add(new int[] {row, column});
        String stage = find(line, "\"stage\":\"(\\w+)"); // Only Hide and seek has stages, and it parks for us.
        if (cells.isEmpty() || "parking".equals(stage)) return "null";
        Collections.shuffle(cells, random);
        int[] best = Collections.max(cells, Comparator.comparingDouble(cell -> rate(board, cell[0], cell[1])));
        String target = "\"row\":" + best[0] + ",\"column\":" + best[1];
        if ("aiming".equals(stage)) return "{\"type\":\"aim\",\"cells\":[{" + target + "}]}";
        return "{\"type\":\"throw\"," + target + "}";
    }

    /** Java comes with no JSON parser. To read more of the view, add one such as Gson. */
    static String find(String line, String pattern) {
        Matcher found = Pattern.compile(pattern).matcher(line);
        return found.find() ? found.group(1) : null;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String match = null;
        for (String line; (line = input.readLine()) != null; ) {
            if (!find(line, "\"match\":(\\d+)").equals(match)) { // With its seed, the arena can repeat a match.
                match = find(line, "\"match\":(\\d+)");
                random.setSeed(Long.parseLong(find(line, "\"seed\":(\\d+)")));
            }
            // Only moves go to standard output. For notes, use System.err.
            System.out.println(choose(line));
            System.out.flush();
        }
    }
}
