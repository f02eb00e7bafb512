<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
 <context>
  <name>CentroidLab</name>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Edit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Lessons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Langua&amp;ge</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Open…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Open a table or a project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Open &amp;recent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;How the file was read…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Choose a &amp;data set…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;New blank sheet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Start empty and paint points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Save &amp;as…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Export the labelled table…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>…with the distance to e&amp;very center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Label another file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Export a &amp;figure…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Export an an&amp;imation…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Export a re&amp;port…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Export a P&amp;ython script…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Undo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Redo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Copy the selected cells, or the results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Copy the &amp;figure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Paste a table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Delete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>C&amp;lear the placed centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Leave the selected rows &amp;out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Put left-out rows &amp;back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Select &amp;none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Click to place a center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Spray</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Drag to spray points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Point</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Click to add one point</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Erase</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Drag to erase points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Select</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Draw around rows to select them</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>New row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Click to see which cluster a new row would join</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Assign points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Step &amp;back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Run to the &amp;end</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Rewind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Improve</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Pin this run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Compare…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Live: the result follows a drag</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Fit to the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Zoom &amp;in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Zoom &amp;out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Voronoi &amp;regions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Li&amp;nes to the centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Trails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Colour the points by sil&amp;houette</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Results &amp;pane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Show or hide the results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Colours of the &amp;system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Light</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Dark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Open a lesson file…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>As the &amp;system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;Mouse and keys</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>&amp;About Centroid Lab</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>See what was understood, and correct it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Save the data, settings and result as a project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Give the rows of another file these clusters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Remove the center or the rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Leave out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Put back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Clear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Space</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>One half-step forward</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Search on from the end of this run for a lower inertia</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Keep this run, to compare it with others</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Show the pinned runs side by side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Plot two columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Plot two principal components</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/actions.py" />
   <source>Plot three columns or components</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Run {n}: {start}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Inertia {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Placed by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Iteration {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Compare runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Pin a run, change its start, and pin again. The runs appear here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>From {a}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>To {b}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Half-step</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>The run in the filmstrip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Iterations in the filmstrip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>FILMSTRIP</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>after iterations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Run {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Runs side by side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Unpin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Pause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Iteration {n} of {last} · inertia {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>{n:,} sampled rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>{n:,} rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>They disagree on {count:,} of {rows}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>Filmstrip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/compare_runs.py" />
   <source>{n}: inertia {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Click</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Place a center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Drag a center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Move it, and start again from there</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Right click, Delete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Remove a center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Drag, Shift+arrows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Pan, or turn the 3-D view</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Right drag, Shift+drag</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Pan, with any tool</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Wheel, F</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Zoom; fit to the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Play or pause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Right, Left</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>One half-step forward or back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>End, Home</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Run to the end; back to the start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Centers, spray, single points, eraser</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Select rows with a lasso; leave them out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>See which cluster a new row would join</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Columns, PCA, 3-D</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Point-and-click clustering. Free software under the MIT licence.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>Mouse and keys</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/help.py" />
   <source>About</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>{n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>How the file was read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>This data did not come from a file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>“{name}” is open, with {n:,} notes on what was skipped or assumed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>Notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>Open with these settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>Close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>A .npy file can be read in one way only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>Correct how it is read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>See how it was read</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview.py" />
   <source>Reading the rest: {share:.0%}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>Header</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>Data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>Total</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>Skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>Blank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>At fault</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>The file’s cells</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_grid.py" />
   <source>Read as</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Mac Roman</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Western European</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Central European</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Japanese (Shift JIS)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Japanese (EUC)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Chinese (GB)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Chinese (Big5)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Korean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Cyrillic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Greek</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Turkish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Hebrew</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Arabic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Baltic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Vietnamese</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Thai</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Automatic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Automatic: {found}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Comma</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Semicolon</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Tab</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Spaces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>The row that names the columns, or 0 if there is none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Point (1.5)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Comma (1,5)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Such as -999</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Bar</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>One column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>No header</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Sheet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Encoding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Delimiter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Decimal mark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Header row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/dialogs/preview_options.py" />
   <source>Code for a missing value</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Excel workbook</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>CSV table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>{name} clusters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Choose the rows to label</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export the labelled table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Save the labelled rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export a Python script</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Wrote “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Python script</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/keeper.py" />
   <source>Centroid Lab project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/keeper.py" />
   <source>Save the project</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/keeper.py" />
   <source>Save your work on “{name}”?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/keeper.py" />
   <source>&amp;Don't save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/keeper.py" />
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>Clear this list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>No file has been opened yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>No recovery copy can be kept, so save your work. {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Your work on “{name}” was not saved last time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Recover it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Discard it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/editing.py" />
   <source>Copied</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/file_dialogs.py" />
   <source>Tables and projects</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/file_dialogs.py" />
   <source>Tables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/file_dialogs.py" />
   <source>All files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Set it up again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Step {n} of {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Steps done</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Close the lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>The window no longer matches this step.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Do it for me</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Finish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Done</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>To do</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>“{name}” was open before the lesson.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>Go back to it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/markup.py" />
   <source>Center {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>New to clustering? The Lessons menu has six short lessons to follow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Start lesson 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Open a lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Lessons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Clusters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Choose k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Silhouette</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Classes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Compare ({n})…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Saved “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>There is nothing to undo.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>There is nothing to redo.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Only k-means runs can be pinned.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>No center has been placed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/main_window.py" />
   <source>Open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Link neighbours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Find eigenvalues</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Embed points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Move centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Jump centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Turn axes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Fly home</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>{n:,} {n:point|points} changed cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Press Play to link the points to their neighbours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>An eigenvector gives well-linked points like values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Each point flew to its values on the eigenvectors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>The axes turned to fit their points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>{k:,} {k:center|centers} placed. Assign the points, or press Play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>{n:,} centers lost their points and moved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Row {n:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Preview of k = {k:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>The new row joins cluster {c}: {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Converged after {n:,} {n:iteration|iterations}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Stopped at the iteration limit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Within the tolerance after {n:,} {n:iteration|iterations}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Centers jumped, and the inertia fell by {gain:.2g} %</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>No point changed cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Each point joined its nearest center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Finished</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>{n:,} links join the points to their neighbours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Home again. The clusters cut {n:,} {n:link|links}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Click to place the starting centers, or press Play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>{n:,} of {k:,} centers placed. Click again, or press Play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Each center moved to the mean of its points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>Center {n} lost its points and moved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/messages.py" />
   <source>{links} (some are drawn)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/mishaps.py" />
   <source>Something went wrong inside Centroid Lab. Your work is still open.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/mishaps.py" />
   <source>They are also in “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/mishaps.py" />
   <source>Details…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/mishaps.py" />
   <source>Details of the error</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/mishaps.py" />
   <source>Copy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is the sweep's result. Choose a start to run afresh.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>After Lloyd, wasted centers jump to where they are needed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The timeline plays the best of {n:,} starts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>METHOD</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Centers placed by hand are run once, as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Choose the search “Restarts” to set their number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is for a k-means run from centers placed by hand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>auto</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The best search goes on from the end of this run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>k-means++ fills the {n:,} empty {n:slot|slots}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Method</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>More settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This run has been improved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Wait for the run to end.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>id</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>constant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>empty</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>classes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>category</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Columns to cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Name the points by this column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>The usual columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>All numeric columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>None</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>It {reason}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Ticked, its {n} values together weigh as one column.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Cluster by its logarithm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Right-click for more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Standardised: each column has mean 0 and deviation 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column runs from 0 to 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has median 0 and quartile range 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Distances are in the data's own units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:row|rows}, {used:,} of {m:,} {m:column|columns}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Take the log of {n:the skewed column|the skewed columns}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Data set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Put the left-out rows back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>DATA</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{name} (edited)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Point here for {n:,} more notes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Choose a data set</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/gallery.py" />
   <source>Data sets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Iteration {n:,} of {last} · inertia {inertia}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Paint at least {k:,} points, or type them in the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Iteration controls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Speed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>There is nothing to run yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>This is the start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Change the points, then press Play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>The run has ended.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Cancelled. Press Play to go on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Working…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Filled by k-means++. Click on the canvas or type to place it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Starting centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Timeline</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>The inertia after each half-step. Drag to move through the run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>Lloyd's algorithm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>The run, half-step by half-step, from start to end.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>The sweep over k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>The best clusters for each k, beside the inertia curve.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>The spectral stages</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>The graph, the flight to the embedding, and home.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>A 3-D turn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>What is on show, once round.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>Export an animation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>Size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animation_dialog.py" />
   <source>Save as GIF…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>There is nothing to show.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>Choose the spectral method first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>Choose the k-means method first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>There is no finished run.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>Iteration {n:,} · inertia {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>The points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>The starting centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/animations.py" />
   <source>Choose the 3-D view first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/choices.py" />
   <source>Background</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/choices.py" />
   <source>Light</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/choices.py" />
   <source>Dark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/commands.py" />
   <source>Saved “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/commands.py" />
   <source>Copied the figure “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/commands.py" />
   <source>Export a report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/commands.py" />
   <source>Report</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/commands.py" />
   <source>Web page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/commands.py" />
   <source>GIF animation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>PNG image</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>SVG drawing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>PDF document</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Preview</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Export a figure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Figure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Format</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Pixels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>A tab's plots join the list once it has drawn them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>{width:.0f} × {height:.0f} mm at {dpi} dpi, with type of {points:.0f} pt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Custom</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Save…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Width in pixels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/figure_dialog.py" />
   <source>Height in pixels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/legend.py" />
   <source>and {n:,} more</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Slide, 16:9</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Slide, 4:3</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Square</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Paper, one column (85 mm)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Paper, full width (180 mm)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Medium, 800 × 500</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Small, 560 × 380</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Slide, 1280 × 720</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/page.py" />
   <source>Square, 720 × 720</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>Clusters in “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>Made with Centroid Lab {version} on {date}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>This report is for k = {k}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>Near 1 a row is deep in its cluster, at 0 on a border, and below 0 closer to another.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>Rows clustered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>Inertia</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>Mean silhouette</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>The choice of k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report.py" />
   <source>en</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>A difference is from the center of all rows, in standard deviations. The columns that set a cluster apart most come first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Share</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>{n:,} {n:row|rows}, {share}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>All rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Difference</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Each cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Rule</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>How well it fits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Most typical</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>Farthest out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_clusters.py" />
   <source>{name} (row {n:,})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Use</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Least</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Mean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Greatest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Not chosen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>At most {n:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>The data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Code for missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Clustered by its logarithm</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Clustered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Not used: it {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Placed by hand, then improved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>The sweep's result</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>The settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>Starting center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/sharing/report_inputs.py" />
   <source>none</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Blue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Orange</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Green</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Red</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Lilac</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Sky</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Violet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Brown</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Lime</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/theme.py" />
   <source>Teal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/plot.py" />
   <source>Canvas</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/readout.py" />
   <source>Center {c}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/readout.py" />
   <source>Center {c} · {n:,} {n:point|points}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/readout.py" />
   <source>cluster {c}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/readout.py" />
   <source>missing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/selection_bar.py" />
   <source>No row is selected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/selection_bar.py" />
   <source>No row is left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/selection_bar.py" />
   <source>{n:,} {n:row|rows} selected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/still.py" />
   <source>Eigenvector {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/still.py" />
   <source>Steadiness</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/still.py" />
   <source>Not selected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/still.py" />
   <source>Apart from its class</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/still.py" />
   <source>Changed cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/still.py" />
   <source>Link between clusters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Drag a center to move it. Right-click removes it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Right-drag pans.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Click to add a point.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Draw around rows. Ctrl adds more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Click where a new row would lie.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Plot three principal components in place of three columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Brush size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Points that fall on one spot are drawn fanned out around it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Components</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Point at a row to see its neighbours.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Column on the {axis} axis</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Painting needs two clustered columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/canvas/toolbar.py" />
   <source>Drag to turn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>It always falls. Look for a sharp elbow well below the grey band, which is where data with no groups would lie.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Inertia + λ·k·ln n</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Each cluster has a price, and the lowest point is the best bargain. Trust it if it stays put as you move λ.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Higher is better. Skewed data with no groups can score high too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Calinski-Harabasz</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Spread between clusters over spread within them. Look for a clear peak, not a steady climb.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Undefined for one cluster, or when the inertia is 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Davies-Bouldin</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>How much each cluster overlaps its closest rival. Lower is better.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Gap to no structure</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>How far the inertia lies below that of data with no groups. Near or under 0, the clusters are no better than chance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Undefined when the inertia is 0.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>{score} for each k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>elbow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>lowest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/curves.py" />
   <source>Number of clusters, k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/tree.py" />
   <source>How rows flow from one k to the next</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/tree.py" />
   <source>Clean splits suggest real groups. Much crossing suggests arbitrary cuts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/tree.py" />
   <source>Rows, by cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Try spectral</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Score for each k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>The last k to try</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Curve</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Log axis</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Play through</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Up to k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Use k = {k}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Trying each k…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Point at a k to preview it. Click to use it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>k = {k}: {value}. Point to preview, click to use.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Any k would cut a continuum, or shapes that are not round.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Choose some data first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>The sweep was stopped before it could advise.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/choose_k/view.py" />
   <source>Start again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>{n:,} {n:row is|rows are} marked on the canvas, as not of {n:its|their} cluster's main class.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>Rows by class and cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>1 is a perfect match, and 0 is what chance would give.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>Known classes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>ADJUSTED RAND INDEX</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>Class</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>If a column holds the true classes, choose it above.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>Assign the points, or run to the end, to compare them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/classes.py" />
   <source>The generator's groups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/heat.py" />
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/heat.py" />
   <source>{shift:+.2f} standard deviations from the mean of all rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/heat.py" />
   <source>Deviations from the mean</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/heat.py" />
   <source>Heat map of the centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>{share:.1%} of the clustered rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>Rename</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>Select its rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>Name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>Double-click to rename it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>Use the suggested name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/names.py" />
   <source>Click to choose a colour.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/profile.py" />
   <source>Most outlying</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/spreads.py" />
   <source>{arrow} {own} against {all}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/spreads.py" />
   <source>The spread of each column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/spreads.py" />
   <source>Profile of cluster {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>Copy the sizes, centers and inertia, with all their digits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>Export…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>Export the table, with each row's cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>The sum of squared distances from points to their centers, once assigned.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>INERTIA</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>CLUSTERS</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>About each cluster's mean. Spectral clustering does not try to lower it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>CENTERS</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>The sum of squared distances from points to their centers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/clusters/view.py" />
   <source>Measured in the scaled space. Centers are in the data's own units.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/chart.py" />
   <source>Silhouette of each row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/view.py" />
   <source>Work it out exactly</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/view.py" />
   <source>MEAN SILHOUETTE</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/view.py" />
   <source>Select below 0</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/view.py" />
   <source>Drag over bars to select.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/view.py" />
   <source>Assign the points, or run to the end, to score them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/silhouette/view.py" />
   <source>Cancelled.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>Neighbours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>Neighb., rotation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>RBF, rotation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>Figures are adjusted Rand indices against the known classes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>On a sample of {n:,} rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>Adjusted Rand index {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>COMPARE</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>Click one to use it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/comparison.py" />
   <source>Methods side by side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>The eigenvalues rise with no clear gap, so the graph suggests no k.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>Rank of the eigenvalue, k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>Eigenvalue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>Eigenvalues</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>The eigenvalues leap after the first {k}, which suggests k = {k}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>Eigenvalues, on a log axis. Each low one is a piece that comes away easily. Click the last one before a leap to set k.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>Colour by eigenvector</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>There is no graph yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>Building the graph…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/spectrum/view.py" />
   <source>gap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Blue rows keep their companions from start to start. Red rows do not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>{n} starts ended in {m} {m:way|ways}, shown with their share and inertia. Click one to replay it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>The start hardly matters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>The start matters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>{share:.0%} of rows keep nine in ten of their companions from start to start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>The {n} outcomes of lowest inertia are shown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Outcomes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Colour by steadiness</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Start method</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Reaches the best</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Iterations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Try {n} starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Does every start end in the same place? Try many and see.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>{share} of the starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/many.py" />
   <source>Outcomes of many starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>The map is for k-means.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>There is nothing to run yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>The map needs a flat view: two clustered columns, or PCA.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>{n:,} {n:outcome|outcomes}, each in a colour. Paler is a lower inertia. Click a spot to run that start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>Outcome {n}: inertia {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>Start map</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>The center to move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>Move center</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/start_map.py" />
   <source>and hold the others</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/view.py" />
   <source>Many starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/starts/view.py" />
   <source>What to show</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/query.py" />
   <source>Selected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/query.py" />
   <source>Left out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/query.py" />
   <source>With gaps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/rows.py" />
   <source>Distance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/rows.py" />
   <source>left out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Rows of the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Find text, or type: x &gt; 5</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Compare a column with &gt;, &lt;, = or !=. Put ; between conditions.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Filter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Rows to list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Cluster {n}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>Click a title to sort. Type to change a number. The last row adds a point, and Delete removes rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/views/table/view.py" />
   <source>{n:,} of {total:,} {total:row|rows}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/widgets/banner.py" />
   <source>Dismiss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/widgets/basics.py" />
   <source>Clusters, k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Data with no groups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Chosen: k = {k}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../gui/widgets/progress.py" />
   <source>Progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Scaling</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>How the columns are put on one scale before distances are measured.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Standardise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Min–max</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Robust</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>What to do with a row that lacks a value.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Fill with the median</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Leave the row out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>The number of clusters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>The clustering method.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>k-means</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Spectral</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Graph</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>For spectral clustering: which rows count as similar.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Nearest neighbours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>RBF</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>How many nearest rows, itself included, each row is linked to.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Gamma</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Links weigh exp(−gamma × distance²). 0 takes it from the data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Labels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>For spectral clustering: how the embedding is cut into clusters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>By k-means</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>By rotation (discretize)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>How the starting centers are chosen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>k-means++</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Random rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Random partition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Farthest first</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Search</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>How hard to look for the lowest inertia.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Best</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Restarts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>One run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>How many starts the search “restarts” tries.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Seed</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>The same seed gives the same result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>The most iterations that one run may take.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Tolerance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Stop once no center moves farther than this in the scaled space. 0 stops only when no row changes cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>The number of points.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Noise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>How far the points scatter around the shape.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Another seed draws other points.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>Groups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/parameters.py" />
   <source>The number of groups to draw.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Blobs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Round groups: k-means at its best</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Moons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two interlocking arcs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Circles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring in a ring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping discs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two uniform discs that overlap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Uniform square</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>No clusters at all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Spirals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two arms wound together</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Stretched blobs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that lie side by side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal blobs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>One large group and smaller ones</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>3-D blobs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Groups in space</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Seven points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Few enough to work by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Iris</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>150 flowers, 4 measurements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Wine</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>178 wines, 13 chemical measurements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Digits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>1,797 handwritten digits, 64 pixels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Customers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>300 made-up customers, with names, gaps and very different scales</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Your own points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Pasted cells</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Reading “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Cannot read “{name}”: {reason}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” has no data rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is not a text table or a workbook: it holds null characters. Save it as CSV or xlsx, or give its encoding if it is text.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is a web page, XML or PDF. Open it in a spreadsheet and save it as CSV or xlsx.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is larger than the limit of {limit:,} MB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” has more than the limit of {limit:,} cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There is no encoding named “{encoding}”. Try utf-8 or windows-1252.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Cannot tell what separates the columns of “{name}”. Give its delimiter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{delimiter} cannot be a delimiter. Give one character, such as a comma.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” cannot be split into cells near line {line:,}: {reason}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Row {row:,} of “{name}” has {found:,} cells, but the table has {expected:,} {expected:column|columns}. Check the delimiter, and put quotes around any cell that contains it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” has no data below row {row:,}, which was given as its header.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is not a .npy file of numbers, or it is damaged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” has {dimensions} dimensions. A table has one or two.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” holds values of type {dtype}, not real numbers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is damaged, or is not a workbook. If it is a zip archive, unpack it first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is protected by a password. Save a copy without one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” would unpack to more than the limit of {limit:,} MB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>A sheet of “{name}” has more than the limit of {limit:,} cells.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>A sheet of “{name}” reaches over {rows:,} rows and {columns:,} columns, which is far more than the file holds. Copy the table to a new workbook.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” has no sheet “{sheet}”. Its sheets are: {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Of {count:,} sheets, “{sheet}” was read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Some bytes are not {encoding} text, and are shown as �. Check the encoding.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The file was read as one column of numbers such as “{cell}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Doubled tabs were read as one in {count:,} {count:row|rows}, from row {row:,} of the file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The table has no header, so its first row was read as data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Skipped {count:,} {count:row|rows} above the table, from row {row:,} of the file: “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Skipped {count:,} {count:row|rows} of remarks or repeated names inside the table, from row {row:,} of the file: “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Skipped {count:,} {count:row|rows} below the table, from row {row:,} of the file: “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Took {count:,} {count:row|rows} above the names as part of the header, from row {row:,} of the file: “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Skipped {count:,} {count:row|rows} of units or descriptions under the names, from row {row:,} of the file: “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} {count:row has|rows have} too few cells, from row {row:,} of the file. The last ones count as missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Data row {row:,}, “{label}”, is a total or an average of the others. It stays in the table and is not clustered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Data row {row:,} is the sum of the others. It stays in the table and is not clustered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} rows are totals or subtotals, from data row {row:,}, “{label}”. They stay in the table and are not clustered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a number and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a date and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{value} was read as a number, but may stand for a missing value. If so, give it as the code for one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}, and likewise in {count:,} more columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>In column “{column}”, “{cell}” was read with the day first, as {date}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>In column “{column}”, “{cell}” was read with the month first, as {date}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>numbers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>ids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>dates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>holds text, such as “{cell}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>has no values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>has the same value in every row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>looks like an id or a row number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>has no name and few values</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>holds dates</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>is there for going on in three dimensions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>holds the known classes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” is not used: it {reason}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There are no points yet. Paint some, type them in the table, or open a file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” has no numeric column to cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>No column is chosen. Choose at least one numeric column.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Every numeric column looks like an id. Name those to use with --columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There is no column “{column}”. The columns are: {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” is named twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” cannot be clustered: it {reason}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Every row has a missing value in the chosen columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has values beyond ±1e150, too large to square.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” varies by under 1e-140, too little to square.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} missing {count:cell was|cells were} filled with the median.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} {count:row|rows} with a missing value {count:was|were} left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} {count:row|rows} with no values {count:was|were} left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} constant {count:column counts|columns count} for nothing{count::|, such as} “{column}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>All rows are the same, so there are no principal components.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count:,} {count:row is|rows are} left out of the clustering.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Every row is left out. Put some back, or undo.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” is strongly skewed, so its few largest values will dominate.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has negative values, which have no logarithm.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>This view needs at least {count} clustered columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>This view needs at least {count} rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>PC{number} ({share:.1%} of the variance)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{column}” is not clustered, so centers have no place in this view.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Random height, to keep points apart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{name} must be from {low:,} to {high:,}, not {value}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{name} must be one of {choices}, not “{value}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Cannot read “{text}” as a center. Write centers like --centers="11,7;3,9".</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Center {center} has {found} {found:value|values}, for the columns {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Center {center} is too far from the data to measure distances to it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{text}” is not a number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>At most {limit:,} cells can be copied at once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Some of the pasted cells lie beyond the numeric columns, and were left out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{option} has no effect {when}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>-k is {k}, but --centers gives {count} {count:center|centers}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give the number of clusters with -k, or the starting centers with --centers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Cannot make {k:,} clusters: there {count:is|are} only {count:,} distinct {count:row|rows}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>At most {limit} runs can be pinned. Unpin one first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Center {center} lost its points and moved to the farthest row.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Stopped at the limit of {limit:,} {limit:iteration|iterations}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Stopped when no center moved farther than {tol:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There is not enough memory for this. Use fewer rows or columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Something went wrong, and your data is unchanged. {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>All rows are the same, so there is no graph to build.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Spectral clustering makes at most {limit} clusters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>--centers is for k-means. Spectral centers lie in the embedding.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>An RBF graph of {rows:,} rows would take {size:,.1f} GB, and the limit is {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>A graph of {count} nearest neighbours takes at most {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The eigenvectors of this graph did not settle. Try the automatic graph.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The automatic graph links each row to its {count} nearest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Gamma is {gamma:.3g}, from the distances between neighbours.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There are only {count} rows, so each is linked to all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>It is built on a sample of {count:,} rows, and the others follow their nearest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Equal rows count once, which leaves {count:,}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>It falls into {count:,} pieces, so the nearest were joined.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The graph falls into {count:,} pieces, more than k, so their grouping is arbitrary.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{count} of the clusters {count:is|are} empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Silhouette favours round clusters, so it can score a right spectral result below a wrong k-means one. Do not rank methods by it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Here centers are placed in the embedding. Step on until the points fly there.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Labelling by rotation has no centers to place. Choose labels by k-means.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>It is undefined for one cluster, as there is no other to compare with.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>It is undefined when every row is a cluster of its own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There is no silhouette. {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Silhouettes are estimated from about {rows:,} rows, drawn from every cluster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>k stops at {count:,}, the number of distinct rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has more than {limit} different values, too many for classes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>No row has a known class.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>k = {k} is clear: the points thin out between all neighbouring clusters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>k = {k} is clear, though a few neighbouring clusters run into each other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>k = {k} is clear. The groups also gather into fewer, at k = {others}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>It is a close call. k = {k} is better supported than k = {others}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>k-means finds no clearly separated groups.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Making the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Preparing the data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Getting the engine ready</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Searching for a lower inertia</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Working out the silhouettes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Trying k = {k}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Looking for the range of k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Weighing the evidence</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Linking the neighbours</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Trying graph {number} of {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Finding the eigenvectors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Mapping the starts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Choosing the starting centers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Trying start {number} of {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Iteration {iteration:,}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Describing the clusters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Listing the rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{text}” could be “{first}” or “{second}”. Type more of the name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{text}” is not a date such as 2024-12-31.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>High {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Low {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Late {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Early {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{first}, high {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{first}, low {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{first}, late {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{first}, early {column}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Near the average</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{column} is “{level}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{column} is not “{level}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{first} and {second}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>No short rule sets this cluster apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Right for {accuracy:.1%} of all rows. It finds {recall:.1%} of this cluster, and {precision:.1%} of the rows it picks belong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Writing “{name}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Cannot write “{name}”: {reason}. Any earlier file of that name is unchanged.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>it is not an ordinary file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is where the data came from. Choose another name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Cannot tell what to write to “{name}”. End its name with one of {endings}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project: “{part}” is missing or wrong.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” was saved by a newer Centroid Lab, in format {version}. This one reads formats up to {known}. Update Centroid Lab to open it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” holds more than the limit of {limit:,} MB for a project.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>A saved run did not match the project’s data and was not used. What is shown was computed from the data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>--log names “{column}”, which is not a clustered column of amounts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The table has {rows:,} rows, and a sheet holds {limit:,} below its header. Export as CSV.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The export has {columns:,} columns, and a sheet holds {limit:,}. Export as CSV.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has a cell of more than {limit:,} characters, which is all that a sheet’s cell holds. Export as CSV.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>cluster</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>cluster name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>distance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>distance to {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>filled cells</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>size</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>share</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>what sets it apart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>rule</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>rule’s accuracy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>rule’s precision</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>rule’s recall</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>setting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>value</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Profiles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>All clustered rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{column}: {shift:+.1f} standard deviations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Missing-value code</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Clustered column</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Missing cells</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Most iterations</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Iterations taken</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Made with</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>{column} (by its logarithm)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Centers placed by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Centers placed by hand, then the best search</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The centers found while choosing k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Checking the script’s steps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Labelling the rows</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is not a project. Make one with cluster --out NAME.centroid.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” lacks the clustered {count:column|columns} {columns}. Its columns are: {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” of “{name}” holds cells such as “{cell}”, and none of the kind that was clustered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read and {count:counts|count} as missing: “{cell}” in row {row:,}{count:| is the first}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that {count:matches|match} no clustered category, such as “{cell}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Column “{column}” has {count:,} {count:value|values} with no logarithm, taken as the least that was clustered.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” cannot be read as a lesson: {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}” is not a lesson: it is larger than {limit:,} bytes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}”, key “{key}”: {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{name}”, step {step}, key “{key}”: {reason}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There is no such key. The keys here are {known}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>This key is needed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>This key goes with “{other}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give a text in quotes, of 1 to {limit:,} characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give a whole number, {low} or more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give a number, 0 or more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Write true, or leave the key out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Choose one of {choices}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give a number of half-steps, or “end”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give a list of different column names, each in quotes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give a list of numbers, such as [1, 2].</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give lists of numbers that are equally long, such as [[1, 2], [3, 4]].</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give keys and their values, such as k = 3, between curly brackets.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Begin each step with a line [[step]].</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give exactly one of gallery, rows and file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give {count} {count:value|values}, one for each column.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Give the name of a file in the lesson's own folder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>The data has no column “{column}” that can be used here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>There is no cluster {cluster}, as k is {k}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>“{field}” is not a live value with a format that suits it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>A curly bracket is not closed. Write it twice to show it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>This table is for k-means on up to {rows} rows, with k up to {k}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../core/templates" />
   <source>Preparing the lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Lloyd by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>k-means sorts points into k clusters, each around a center. Here are {rows} points, and k is {k}. It needs a first guess at the centers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>In the table under **Start**, type 11 and 7 for center 1, then 3 and 9 for center 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}. It is a poor guess, but it will do.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>These are the squared distances from each point to each center. The smaller is in bold.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each point joined its nearest center. The bold numbers add up to the **inertia**, {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Now each center moves to the mean of its points.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Move centers**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved to {center_1} and {center_2}. The inertia fell to {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved, so the distances changed. Which points are now nearer the other center?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>{changed} {changed:point|points} changed cluster, and the inertia fell to {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The clusters changed, so their means did too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}, and the inertia is {inertia}. Neither move can ever raise it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Assign, move, repeat: that is Lloyd's algorithm.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points** once more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>No point changed cluster, so the run has **converged**, after {iterations} iterations.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The same method works with any number of columns. These points have a third.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Tick z under **Columns**, then choose **3-D** above the canvas.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Drag the canvas to turn it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each distance gains a third square. Look at (2, 3, 3): it is a tie.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>A tie goes to the center with the lower number. The inertia is {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each mean gains a third coordinate. Nothing else is new.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers end at {center_1} and {center_2}, with inertia {inertia}. These are the same two groups as before.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start matters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>k-means improves on a first guess. Does the guess decide where it ends? Try two overlapping discs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click anywhere to place two centers, then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each disc got a center, and the inertia is {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Perhaps that was luck. Let the computer try many starts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab and press **Try 200 starts**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>{starts} starts ended in {outcomes} {outcomes:way|ways}. On these discs, the start does not matter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>This cloud has no groups at all.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers side by side, near (0.25, 0.5) and (0.75, 0.5). Then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The cloud was cut into left and right, with inertia {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now the same cloud, from another start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center above the other, near (0.5, 0.75) and (0.5, 0.25). Then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now it is top and bottom, with inertia {inertia}. The start made these clusters, and not the data.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Here are three clear groups.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center in each group, then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each group has its own center. The inertia is {inertia}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Even clear groups can be missed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers in the top right group, and one halfway between the other two groups. Then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The run is stuck at inertia {inertia}, with one group split and two merged. This is a **local minimum**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start map tries center 1 at every spot, and holds the other two.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab, and change **Many starts** to **Start map**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>There are {map_outcomes} outcomes, each in its own colour. The palest has the lowest inertia.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Find a start that escapes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click in the palest part of the map.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The inertia is back to {inertia}. So never trust one start. When you place no centers, Centroid Lab searches beyond it for you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Iris: real measurements</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>These are {rows} iris flowers, with four measurements each. There are three species, but k-means is not told which is which.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 3, then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The clusters hold {size_1}, {size_2} and {size_3} flowers. The inertia, {inertia}, is the sum of their squared distances to their centers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A center is its cluster's average flower. Cluster 1's is {center_1}, in cm.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>In the **Clusters** tab, click the name of cluster 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Its center is {center_2}. The last two numbers are the petal's length and width: these petals are tiny.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>So far you have seen only two of the four columns. PCA finds the flat view that shows the most spread.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose **PCA** above the canvas.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>This view shows {pca_share:.0%} of the variance. One cluster lies far from the others, and two touch.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Did k-means find the species?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Classes** tab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Mostly. Setosa is exact, but {strays} flowers of the other two are mixed up. The adjusted Rand index is {ari:.2f}, where 1 is a perfect match.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>You find a new flower. Which cluster is it in?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose the **New row** tool, and click anywhere on the canvas.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower of {new_row} joins cluster {new_row_cluster}, whose center is nearest. No center moved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower's silhouette is near 1 if its own cluster is much closer than the next, and near 0 on a border.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Silhouette** tab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The mean is {silhouette:.3f}. The two clusters that touch have the shorter bars.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>What if those two were one cluster?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The silhouette rises to {silhouette:.3f}. It rewards gaps, and iris has only one wide gap. So it prefers 2, though there are three species.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The elbow: choosing k</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>How many clusters are there? Watch the inertia as k grows. These {rows} points are standardised: each column has variance 1.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With k at 1, press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With one center the inertia is {inertia}: the number of points times the number of columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a second center.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The inertia fell to {inertia}. Two groups still share a center.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a third.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Another large fall, to {inertia}. Each group has its own center.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>More centers always lower the best inertia, so the lowest is not the answer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 4.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It fell only a little, to {inertia}. The new center just split a group.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Now see every k at once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Open the **Choose k** tab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve falls steeply to {inertia_at_3:.1f}, then flattens. That bend at k = {suggested_k} is the **elbow**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Ask for a second opinion.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Above the chart, change **Inertia** to **Mean silhouette**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It agrees: it peaks at k = {best_silhouette_k}, with {best_silhouette:.3f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>These points are spread evenly, with no groups.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve bends gently, with no sharp elbow. It follows the grey band, where data with no groups lies.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Every curve has a highest point, even here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The peak at k = {best_silhouette_k} is only {best_silhouette:.2f}, little above the rest. Sometimes the right answer is that there are no clusters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Where k-means fails</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>You see two moons. Will k-means?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>With k at 2, press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>No. The border between two k-means clusters is always straight. The adjusted Rand index (ARI) is {ari:.2f}, where 1 is a perfect match with the moons. Crosses mark the misplaced points.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Perhaps more centers will help.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The pieces follow the moons, but nothing says which belong together. The ARI is {ari:.2f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Does the inertia point to the right k?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It falls from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f} at k = 12, with no sharp elbow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It is misled too, because it expects round clusters. It gives {best_silhouette:.2f} at k = {best_silhouette_k}, but only {silhouette_at_2:.2f} at k = 2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Two circles are harder still, because they have the same mean.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Both circles are cut in half. The ARI is {ari:.3f}, no better than chance.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Try more centers here too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12, then open the **Choose k** tab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The circles break into arcs. The inertia slides from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f}, again with no sharp elbow.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It gives {silhouette_at_2:.2f} at k = 2 and {silhouette_at_12:.2f} at k = 12. No k is right, because the method is wrong for this shape.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Spectral clustering links similar points into a graph, then cuts where the links are weak. The RBF graph links all pairs, near ones more strongly.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Method** to **Spectral**, **Graph** to **RBF** and **Gamma** to 1. Then press **Play**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is only {ari:.2f}. With gamma 1, strong links reach across the gap.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The last stage labels the points, by k-means or by rotation. Is that at fault?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By rotation (discretize)**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is still {ari:.2f}. No labelling can mend a poor graph.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Link each point to its 10 nearest neighbours only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Graph** to **Nearest neighbours**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}. The links run along each moon, and not across the gap.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>One of the four combinations is left.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By k-means**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f} again. The graph decided the result, and the labelling did not.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Back to the circles. RBF with gamma 1 fails here too, with either labelling.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.3f}. Set **Graph** to **Nearest neighbours**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}: each circle is one cluster. Use k-means for round groups, and spectral clustering for connected shapes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Your own table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Here are {rows} made-up customers of a shop: their age, income, visits in a month, and basket, which is what they spend on a visit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Open the **Table** tab.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The id, name and region are not clustered. A few incomes are missing, and the median stands in for them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Incomes are in tens of thousands, and the other columns in tens. Drawn to one scale, the customers lie on a line. First cluster them as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The clusters are just bands of {widest_column}. That column has {widest_share:.4%} of the variance, so the others count for nothing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Standardising gives every column the same spread, and so an equal say.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Set **Scaling** to **Standardise**.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Now each column has {widest_share:.0%} of the variance, and real groups appear. Your own files are standardised when you open them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Is {k} a good number of clusters?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Yes: the advice is k = {suggested_k}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Who is in each cluster? Its profile gives a simple rule, typical members, and each column against all customers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>In the **Clusters** tab, click the name of cluster 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>These {size_3} customers are older, and seldom visit. Their average age, income, visits and basket are {center_3}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The suggested names only describe columns. Yours can say what a cluster means to you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Choose a cluster, press **Rename**, type a name and press Enter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>“{name}” now appears in the table, the figures and the exports.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Our next campaign</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Take the result back to your spreadsheet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Press **Export…** and choose where to save.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The file has every row as it was, with its cluster and that cluster's name. Do the same with a table of your own, from the **File** menu.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>