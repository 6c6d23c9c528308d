import { api, type Blog, type BlogReply } from '@foyer-club/shared';

interface Upload {
  body: FormData;
  onProgress: (progress: number) => void;
}

export const { useQuizTicketCountQuery, useQuizPostQuery, useQuizCreatePostMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      quizTicketCount: build.query<{ count: number }, string>({
        query: (userId) => `/tickets/count/used/${userId}`,
        providesTags: ['Ticket'],
      }),
      quizPost: build.query<Blog, string>({
        query: (id) => `/blogs/blogById/${id}`,
        transformResponse: ({ data }: BlogReply) => data,
        extraOptions: { anonymous: true },
      }),
      quizCreatePost: build.mutation<BlogReply, Upload>({
        query: ({ body, onProgress }) => ({
          url: '/blogs/create',
          method: 'POST',
          body,
          onProgress,
        }),
      }),
    }),
  });
