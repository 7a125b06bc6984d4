// What every page needs. The catalogues that are left out come with the parts that use them.
export default Object.values(
  import.meta.glob<string>(
    ['./*.ftl', '!./{group,owner,recovery}.ftl', '../../../../src/blacktable/text/en/refusals.ftl'],
    { eager: true, query: '?raw', import: 'default' },
  ),
);
